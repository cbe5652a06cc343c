// PostgreSQL text cannot contain NUL, so NUL is encoded as U+0001 and "0", and U+0001 as U+0001 and "1". The encoding
// keeps distinct strings distinct, and preserves their order.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these two characters are the subject
export function escapeText(text: string): string {
  return text.replace(/[\x00\x01]/g, (character) => `\x01${character.charCodeAt(0)}`);
}

export function unescapeText(escapedText: string): string {
  return escapedText.replace(/\x01([01])/g, (_, code) => String.fromCharCode(Number(code)));
}
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these two characters are the subject
