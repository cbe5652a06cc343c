import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import GithubSlugger from "github-slugger";
import type { Nodes, TableCell } from "mdast";
import { toString as getNodeText } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { REPOSITORY } from "../harness/install";

export interface Block {
  language: string;
  text: string;
  /** The file and line, such as `README.md:12`. */
  location: string;
}

export interface Cell {
  text: string;
  /** The cell's code spans. */
  codes: string[];
}

/** A table row's cells, keyed by column heading. */
export type Row = Record<string, Cell>;

export function listFiles(directory: string): string[] {
  return readdirSync(join(REPOSITORY, directory)).map((name) => join(directory, name));
}

function extractCodeSpans(node: Nodes): string[] {
  const codes: string[] = [];
  visit(node, "inlineCode", ({ value }) => void codes.push(value));
  return codes;
}

const toCell = (node: TableCell): Cell => ({ text: getNodeText(node), codes: extractCodeSpans(node) });

/** One Markdown file, parsed as GitHub Flavored Markdown. */
export class Page {
  readonly blocks: Block[] = [];
  readonly links: string[] = [];
  readonly anchors: string[] = [];
  readonly codes: string[];
  private readonly tables: { section: string; rows: Row[] }[] = [];

  constructor(readonly path: string) {
    const tree = unified()
      .use(remarkParse)
      .use(remarkGfm)
      .parse(readFileSync(join(REPOSITORY, path), "utf8"));
    const slugger = new GithubSlugger();
    this.codes = extractCodeSpans(tree);
    visit(tree, (node) => {
      if (node.type === "heading") this.anchors.push(slugger.slug(getNodeText(node)));
      if ("url" in node) this.links.push(node.url);
      if (node.type === "code") {
        const location = `${path}:${node.position?.start.line}`;
        this.blocks.push({ language: node.lang ?? "", text: node.value, location });
      }
      if (node.type === "table") this.addTable(node.children.map((row) => row.children.map(toCell)));
    });
  }

  /**
   * Returns the rows of the tables that have `column`, under the heading whose anchor is `section`, or else on the
   * whole page.
   */
  listRows(column: string, section?: string): Row[] {
    const tables = this.tables.filter((table) => (section ?? table.section) === table.section);
    const rows = tables.flatMap((table) => table.rows).filter((row) => column in row);
    if (rows.length > 0) return rows;
    throw new Error(`${this.path}#${section ?? ""} no longer has a table with the column "${column}".`);
  }

  /** Returns the code spans in `column`. */
  listCodeSpans(column: string, section?: string): string[] {
    return this.listRows(column, section).flatMap((row) => row[column]?.codes ?? []);
  }

  private addTable([header = [], ...body]: Cell[][]): void {
    const rows = body.map((cells) =>
      Object.fromEntries(cells.map((cell, index) => [header[index]?.text, cell])),
    );
    this.tables.push({ section: this.anchors.at(-1) ?? "", rows });
  }
}

export const PAGES: Page[] = [
  ...listFiles("."),
  ...listFiles("docs"),
  ...listFiles("packages").map((directory) => join(directory, "README.md")),
]
  .filter((path) => path.endsWith(".md") && existsSync(join(REPOSITORY, path)))
  .map((path) => new Page(path));

export function getPage(path: string): Page {
  const found = PAGES.find((candidate) => candidate.path === path);
  if (found) return found;
  throw new Error(`There is no page ${path}.`);
}
