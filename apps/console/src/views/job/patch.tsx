import "react-diff-view/style/index.css";
import "../../styles/diff.css";
import { sanitizeText } from "@firefly/api/client";
import { type ReactNode, useMemo, useState } from "react";
import {
  Decoration,
  Diff,
  type FileData,
  Hunk,
  type HunkData,
  type HunkTokens,
  parseDiff,
  tokenize,
} from "react-diff-view";
import { refractor } from "refractor";

const MAX_EXPANDED_FILES = 20;
const MAX_EXPANDED_LINES = 500;
/** Highlighting time grows faster than linearly with the length of the text. */
const MAX_HIGHLIGHTED_CHARS = 100_000;

const CHANGE_LABELS = {
  add: "Added",
  delete: "Deleted",
  modify: "Changed",
  rename: "Renamed",
  copy: "Copied",
};

const LANGUAGES: Record<string, string> = { tsx: "ts", jsx: "js", mjs: "js", mts: "ts", rs: "rust", h: "c" };

/** The diff library expects an older refractor API, whose `highlight` returned the tree's children. */
const highlighter = {
  highlight: (text: string, language: string) => refractor.highlight(text, language).children,
};

function tokenizeHunks(hunks: HunkData[], path: string): HunkTokens | undefined {
  const extension = path.split(".").at(-1) ?? "";
  const language = Object.hasOwn(LANGUAGES, extension) ? LANGUAGES[extension] : extension;
  const charCount = hunks
    .flatMap(({ changes }) => changes)
    .reduce((sum, { content }) => sum + content.length, 0);
  if (!language || !refractor.registered(language) || charCount > MAX_HIGHLIGHTED_CHARS) return undefined;
  return tokenize(hunks, { highlight: true, refractor: highlighter, language });
}

export function Patch({ text }: { text: string }): ReactNode {
  const files = useMemo(() => parseDiff(sanitizeText(text)), [text]);
  return files.map((file, index) => (
    <FileChange
      key={`${file.oldPath} ${file.newPath}`}
      file={file}
      canAutoExpand={index < MAX_EXPANDED_FILES}
    />
  ));
}

function FileChange({
  file: { type, oldPath, newPath, hunks },
  canAutoExpand,
}: {
  file: FileData;
  canAutoExpand: boolean;
}): ReactNode {
  const path = type === "delete" ? oldPath : newPath;
  const [isOpen, setOpen] = useState(
    canAutoExpand && hunks.flatMap(({ changes }) => changes).length <= MAX_EXPANDED_LINES,
  );
  const tokens = useMemo(() => (isOpen ? tokenizeHunks(hunks, path) : undefined), [isOpen, hunks, path]);
  return (
    <details className="file" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="line">
        <code className="grow">{type === "rename" ? `${oldPath} → ${path}` : path}</code>
        <span className="muted">{CHANGE_LABELS[type]}</span>
      </summary>
      {hunks.length === 0 && (
        <p className="muted part">
          No lines to show: the file is binary or empty, or only its name or mode changed.
        </p>
      )}
      {isOpen && (
        <Diff viewType="unified" diffType={type} hunks={hunks} tokens={tokens}>
          {() =>
            hunks.flatMap((hunk) => [
              <Decoration key={`at ${hunk.content}`}>{hunk.content}</Decoration>,
              <Hunk key={hunk.content} hunk={hunk} />,
            ])
          }
        </Diff>
      )}
    </details>
  );
}
