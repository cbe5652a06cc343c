import stringWidth from "fast-string-width";

const ANSI_COLOR = /\p{Cc}\[\d+m/u;
/** Matches a command that ends at the end of its clause. */
const COMMAND = /(?:firefly |npm install|pg_dump|claude auth|codex login)(?:(?![,.;] ).)*[,.;]?/;
/** Matches a command that contains a user's path or name, and so ends only at the end of the line. */
const LINE_END_COMMAND = /(?:git -C|ssh -N) .*/;
const QUOTED = /(?:--[\w-]+ )?"[^"]*"[^ ]*/;

const UNBREAKABLE = [COMMAND, LINE_END_COMMAND, QUOTED].map(({ source }) => source).join("|");
const TOKEN = new RegExp(` *(?:(?:${ANSI_COLOR.source})?(?:${UNBREAKABLE})|[^ ]+)`, "gu");

function wrapLine(line: string, width: number): string {
  if (stringWidth(line) <= width) return line;
  const indent = " ".repeat(line.search(/[^ ]|$/));
  const [firstToken = "", ...tokens] = line.trimEnd().match(TOKEN) ?? [];
  const lines: string[] = [];
  let currentLine = firstToken;
  for (const token of tokens) {
    if (stringWidth(currentLine + token) <= width) currentLine += token;
    else {
      lines.push(currentLine);
      currentLine = indent + indent.slice(0, 2) + token.trimStart();
    }
  }
  return [...lines, currentLine].join("\n");
}

/**
 * Breaks lines between words, but never inside a command, so that commands can be copied. If `width` is undefined, as
 * for a pipe, `text` is returned unchanged.
 */
export function wrapText(text: string, width: number | undefined): string {
  return width ? text.replace(/.+/g, (line) => wrapLine(line, width)) : text;
}
