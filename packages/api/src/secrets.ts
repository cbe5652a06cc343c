/**
 * The `fft_` and `oab_` prefixes must be followed by an id, which distinguishes a token from a name such as
 * fft_benchmarks.
 */
const TOKEN_PATTERN = /(ff[oacl]_|(?:fft|oab)_(?=[\da-f]{8}-))[\w.-]{30,}/g;
const URL_PASSWORD = /(:\/\/[^\s"/:@]{0,200}:)[^\s"]{1,200}@/g;

/**
 * Redacts tokens and URL passwords in `text`. Error messages quote their input, and a token pasted into the wrong field
 * must not be logged.
 */
export function redactSecrets(text: string): string {
  return text.replace(TOKEN_PATTERN, "$1[hidden]").replace(URL_PASSWORD, "$1[hidden]@");
}
