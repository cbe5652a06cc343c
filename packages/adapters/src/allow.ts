// A command matches a prefix only if it is a single simple command made of plain words. A command with syntax that
// could start another command or redirect output matches nothing: ; & | < > ( ) $ ` and line breaks.
const TOKEN_PATTERN = /[ \t]+|'[^']*'|"(?:[^"$`\\]|\\["$`\\])*"|[\p{L}\p{N}_@%+=:,./^~*?[\]-]+/uy;

/** Longer than any command that a prefix is intended to match. */
const MAX_COMMAND_CHARS = 100_000;

function unquote(token: string): string {
  if (token.startsWith("'")) return token.slice(1, -1);
  return token.startsWith('"') ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token;
}

/** Splits a simple command into words. Returns null if `command` contains any other shell syntax. */
export function splitWords(command: string): string[] | null {
  if (command.length > MAX_COMMAND_CHARS) return null;
  const words: string[] = [];
  let isInWord = false;
  TOKEN_PATTERN.lastIndex = 0;
  while (TOKEN_PATTERN.lastIndex < command.length) {
    const token = TOKEN_PATTERN.exec(command)?.[0];
    if (token === undefined) return null;
    const isSpace = /^[ \t]/.test(token);
    if (!isSpace) words.push((isInWord ? words.pop() : "") + unquote(token));
    isInWord = !isSpace;
  }
  return words;
}

/** The only characters that a shell treats as whitespace. Any other space character is part of a word. */
const SHELL_WHITESPACE = " \t\n";

/** Removes surrounding whitespace and a trailing `2>&1`, which models append to most commands. */
function trimCommand(command: string): string {
  let [start, end] = [0, command.length];
  while (start < end && SHELL_WHITESPACE.includes(command.charAt(start))) start++;
  while (end > start && SHELL_WHITESPACE.includes(command.charAt(end - 1))) end--;
  return command.slice(start, end).replace(/ 2>&1$/, "");
}

export function isAllowed(command: string, allow: readonly string[]): boolean {
  if (allow.includes("*")) return true;
  const words = splitWords(trimCommand(command));
  if (!words) return false;
  return allow.some((prefix) => {
    const prefixWords = splitWords(prefix);
    return (
      prefixWords !== null &&
      prefixWords.length > 0 &&
      prefixWords.every((word, index) => word === words[index])
    );
  });
}

/** Returns the reason why `prefix` can never match, or null if it is valid. */
export function getPrefixError(prefix: string): string | null {
  if (prefix === "*") return null;
  if (!splitWords(prefix))
    return `"${prefix}" is not the start of one simple command. Allow each command by itself.`;
  return prefix.endsWith("*") ? `"${prefix}" needs no star: a prefix matches whatever follows it.` : null;
}
