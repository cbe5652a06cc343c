import type { Item } from "./records";

type Message = Extract<Item, { type: "agentMessage" }>;

/** Assembles a turn's answer from the model's messages. */
export class AnswerBuilder {
  /** The messages that the model marked as `partial_answer`. More text and tool calls may follow them. */
  private readonly parts: string[] = [];
  private finalText: string | undefined;
  private lastCommentary = "";

  add({ text, phase, delivery }: Message): void {
    if (phase === "commentary" || delivery === "async") this.lastCommentary = text;
    else if (phase === "partial_answer") this.parts.push(text);
    else this.finalText = text;
  }

  get text(): string {
    const answerParts = this.finalText === undefined ? this.parts : [...this.parts, this.finalText];
    return answerParts.length > 0 ? answerParts.join("\n\n") : this.lastCommentary;
  }
}
