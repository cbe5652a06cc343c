/** Every process of an attempt inherits this variable, which distinguishes it from the user's processes. */
export const MARKER_VARIABLE = "FIREFLY_ATTEMPT";
