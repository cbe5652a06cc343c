import { existsSync } from "node:fs";
import { glob } from "node:fs/promises";
import { basename, matchesGlob, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Command, forEachChild, parse, type SyntaxNode, type Word } from "unbash";

/** A path whose content a command reads without naming each file. */
export interface ShellRead {
  path: string;
  /** Present for a recursive read. Returns whether the command skips an entry below `path`. */
  isSkipped?: (name: string, isDirectory: boolean) => boolean;
}

interface Recursion extends Required<Pick<ShellRead, "isSkipped">> {
  operands: string[];
}

interface Invocation {
  argv: string[];
  /** The words of `argv` that have a wildcard. */
  patterns: Set<string>;
  /** The directories in which the command may run. */
  directories: string[];
  isPiped: boolean;
  isLast: boolean;
}

/** The syntax nodes whose text the shell computes. */
const EXPANSION_TYPE = /(Glob|Expansion|Substitution)$/;
/** Programs that do not read the files that a wildcard expands to. */
const METADATA_PROGRAMS = new Set("chmod du echo find ls printf rm stat test touch wc".split(" "));
/** Programs that run the command in their arguments. */
const WRAPPER_PROGRAMS = new Set("command env nice nohup stdbuf time timeout xargs".split(" "));
const RECURSIVE_PROGRAM = /^([ef]?grep|rg|diff|cp|git)$/;

/** The options that have a value in both grep and rg, or exist in only one. A letter is a short option. */
const VALUE_OPTIONS = [
  ..."ABCDdefgmtT",
  ..."after-context before-context context directories exclude exclude-dir file glob iglob".split(" "),
  ..."include max-count max-depth regexp type type-not".split(" "),
];

/** Yields the wildcard matches and the roots of the recursive reads in the shell command `source`. */
export async function* listShellReads(source: string, cwd: string): AsyncGenerator<ShellRead> {
  for (const invocation of listInvocations(source, cwd)) {
    if (METADATA_PROGRAMS.has(invocation.argv[0] ?? "")) continue;
    const recursion = parseRecursion(invocation.argv, invocation.isPiped);
    for await (const path of expandOperands(recursion?.operands ?? invocation.patterns, invocation))
      yield { path, isSkipped: recursion?.isSkipped };
  }
}

/** Yields the paths that `source` moves or copies before it runs another command. */
export async function* listMovedPaths(source: string, cwd: string): AsyncGenerator<string> {
  for (const invocation of listInvocations(source, cwd).filter(({ isLast }) => !isLast)) {
    const start = findProgramIndex(invocation.argv, /^(mv|cp)$/);
    if (start < 0) continue;
    const args = invocation.argv.slice(start + 1);
    // With an option such as `-t`, the last argument is not the destination.
    const hasOption = args.some((argument) => argument.startsWith("-"));
    yield* expandOperands(hasOption ? args : args.slice(0, -1), invocation);
  }
}

/** Returns whether `source` may read a file that it does not name: recursively, or through an expansion. */
export function hasIndirectReads(source: string): boolean {
  const hasExpansion = (node: SyntaxNode): boolean => {
    let isFound = EXPANSION_TYPE.test(node.type);
    forEachChild(node, (child) => {
      isFound ||= hasExpansion(child);
    });
    return isFound;
  };
  const invocations = listInvocations(source, ".");
  if (invocations.some(({ argv, isPiped }) => parseRecursion(argv, isPiped))) return true;
  return hasExpansion(parse(source));
}

/** Returns every simple command in `source` except `cd`, which determines `directories`. */
function listInvocations(source: string, cwd: string): Invocation[] {
  const invocations: Invocation[] = [];
  const commands = listCommands(source);
  let directories = [cwd];
  for (const [index, { command, isPiped }] of commands.entries()) {
    const words = [command.name, ...command.suffix].filter((node) => node?.type === "Word");
    const argv = words.map(({ value }) => value);
    if (argv[0] === "cd") {
      const operand = argv.slice(1).at(-1) ?? ".";
      const targets = directories.map((path) => resolve(path, operand)).filter(existsSync);
      // Any other `cd` may be conditional or in a subshell, so the previous directories remain possible.
      const isUnconditional = index === 0 && targets.length > 0 && /^\s*cd [^;&|\n]+(&&|;|\n)/.test(source);
      directories = isUnconditional ? targets : [...new Set([...directories, ...targets])];
      continue;
    }
    const patterns = new Set(words.filter(hasWildcard).map(({ value }) => value));
    invocations.push({ argv, patterns, directories, isPiped, isLast: index === commands.length - 1 });
  }
  return invocations;
}

async function* expandOperands(
  operands: Iterable<string>,
  { patterns, directories }: Invocation,
): AsyncGenerator<string> {
  for (const directory of directories) {
    for (const operand of operands) {
      const matches = patterns.has(operand) ? glob(operand, { cwd: directory }) : [operand];
      for await (const match of matches) yield resolve(directory, match);
    }
  }
}

/** Returns the index in `argv` of the program, which may follow a wrapper, or -1 if it does not match `pattern`. */
function findProgramIndex(argv: string[], pattern: RegExp): number {
  const names = argv.map((word) => basename(word));
  const candidates = WRAPPER_PROGRAMS.has(names[0] ?? "") ? names : names.slice(0, 1);
  return candidates.findIndex((name) => pattern.test(name));
}

/** Returns every simple command in `source`, at any depth. `isPiped` is true if it follows a `|`. */
function listCommands(source: string): { command: Command; isPiped: boolean }[] {
  const commands: Command[] = [];
  const pipedPositions = new Set<number>();
  const traverseNode = (node: SyntaxNode): void => {
    if (node.type === "Command") commands.push(node);
    if (node.type === "Pipeline") for (const { pos } of node.commands.slice(1)) pipedPositions.add(pos);
    forEachChild(node, traverseNode);
  };
  traverseNode(parse(source));
  return commands.map((command) => ({ command, isPiped: pipedPositions.has(command.pos) }));
}

function hasWildcard({ parts = [] }: Word): boolean {
  return parts.some(({ type }) => type === "Glob" || type === "BraceExpansion" || type === "ExtendedGlob");
}

/** Returns the operands of a command that reads directories recursively, or undefined for any other command. */
function parseRecursion(words: string[], isPiped: boolean): Recursion | undefined {
  const start = findProgramIndex(words, RECURSIVE_PROGRAM);
  if (start < 0) return undefined;
  const program = basename(words[start] ?? "");
  const isSearch = !["diff", "cp"].includes(program);
  const { values, positionals } = parseArgs({
    args: words.slice(start + 1),
    strict: false,
    options: Object.fromEntries(
      (isSearch ? VALUE_OPTIONS : []).map((name) => [name, { type: "string", multiple: true } as const]),
    ),
  });
  const hasOption = (...options: string[]): boolean => options.some((name) => name in values);
  const getValues = (name: string): string[] => [values[name] ?? []].flat().map(String);
  const matchesOption = (option: string, name: string): boolean =>
    // The prefix makes `*` match a name that starts with a dot, as it does in grep.
    getValues(option).some((pattern) => matchesGlob(`_${name}`, `_${pattern}`));
  const getSearchOperands = (args: string[]): string[] => {
    const operands = args.slice(hasOption("e", "f", "regexp", "file") ? 0 : 1);
    const readsStdin = program === "rg" && start === 0 && isPiped;
    return operands.length > 0 || readsStdin ? operands : ["."];
  };

  if (program === "diff") return { operands: positionals, isSkipped: () => false };
  if (program === "cp") return { operands: positionals.slice(0, -1), isSkipped: () => false };
  if (program === "git") {
    if (!hasOption("no-index", "untracked")) return undefined;
    const [subcommand, ...args] = positionals;
    return { operands: subcommand === "grep" ? getSearchOperands(args) : args, isSkipped: () => false };
  }
  const operands = getSearchOperands(positionals);
  if (program === "rg") {
    if (hasOption("files")) return undefined;
    const readsDotfiles = hasOption("hidden", ".", "u", "unrestricted", "g", "glob", "iglob", "t", "type");
    return { operands, isSkipped: (name) => !readsDotfiles && name.startsWith(".") };
  }
  if (!hasOption("r", "R", "recursive", "dereference-recursive", "d", "directories")) return undefined;
  return {
    operands,
    isSkipped: (name, isDirectory) => {
      if (isDirectory) return matchesOption("exclude-dir", name);
      if (matchesOption("include", name)) return false;
      // With both options, their order decides whether grep reads a file that matches neither.
      return hasOption("exclude") ? matchesOption("exclude", name) : hasOption("include");
    },
  };
}
