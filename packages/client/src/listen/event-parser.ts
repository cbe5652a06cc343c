import { appendChunk } from "../http";

export interface StreamEvent {
  type: string;
  data: string;
}

const FIELD = /^([^:]*):? ?(.*)$/s;

/** Parses server-sent events according to the HTML standard, since a gateway may re-serialize them. */
export class EventParser {
  /** The prefix to drop from the next chunk: a byte order mark, or the second half of a CRLF. */
  private prefixToSkip = "\uFEFF";
  private partialLine = "";
  private event: StreamEvent = { type: "", data: "" };

  /** Parses `chunk`, and returns the events that it completes. */
  parseChunk(chunk: string): StreamEvent[] {
    const text = chunk.startsWith(this.prefixToSkip) ? chunk.slice(this.prefixToSkip.length) : chunk;
    this.prefixToSkip = text.endsWith("\r") ? "\n" : "";
    const [firstLine = "", ...remainingLines] = text.split(/\r\n|\r|\n/);
    const lines = [appendChunk(this.partialLine, firstLine), ...remainingLines];
    this.partialLine = lines.pop() ?? "";
    return lines.flatMap((line) => (line ? this.parseField(line) : this.dispatch()));
  }

  private parseField(line: string): [] {
    const [, name, value = ""] = FIELD.exec(line) ?? [];
    if (name === "event") this.event.type = value;
    if (name === "data") this.event.data = appendChunk(this.event.data, `${value}\n`);
    return [];
  }

  private dispatch(): StreamEvent[] {
    const { type, data } = this.event;
    this.event = { type: "", data: "" };
    return data ? [{ type, data: data.slice(0, -1) }] : [];
  }
}
