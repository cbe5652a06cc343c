/**
 * Returns whether a provider error with HTTP `status` is transient. An undefined `status` means that the request got no
 * response.
 */
export function isTransientStatus(status: number | undefined): boolean {
  return status === undefined || status === 408 || status === 429 || status >= 500;
}

/**
 * Returns whether HTTP `status` means that the provider rejected the login, which would affect every job on that login.
 */
export function isAuthFailureStatus(status: number | null | undefined): boolean {
  return status === 401 || status === 403;
}
