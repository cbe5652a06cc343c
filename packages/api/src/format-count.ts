/** Formats an integer with thousands separators, as in `1,048,576`. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
