// Matches control characters other than tab and line feed, and bidirectional formatting characters.
const UNSAFE_CHARACTERS = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

const toHex = (character: string, digitCount: number) =>
  character.charCodeAt(0).toString(16).padStart(digitCount, "0");

/** Escapes the characters in untrusted `text` that could hide or reorder output, or control the terminal. */
export function sanitizeText(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNSAFE_CHARACTERS, (character) =>
      character > "\xff" ? `\\u${toHex(character, 4)}` : `\\x${toHex(character, 2)}`,
    );
}

export function sanitizeLine(text: string): string {
  return sanitizeText(text.replace(/\s+/g, " ").trim());
}

/** Escapes the same characters as `sanitizeText`, so that `json` is safe on a terminal and parses to the same value. */
export function sanitizeJson(json: string): string {
  return json.replace(UNSAFE_CHARACTERS, (character) => `\\u${toHex(character, 4)}`);
}
