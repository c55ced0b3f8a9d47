import type { CommandClass } from "../analysis.ts";

/** What a program does with an operand, or with the value of an option. */
export type Role =
  | "text"
  /** A path that it lists, reads, reads all the way down, changes, or makes the current folder. */
  | "names"
  | "content"
  | "tree"
  | "write"
  | "enter"
  /** The folder that this one call works in, as in `git -C`. */
  | "base"
  /** A path, or `revision:path`. */
  | "revision"
  /** Giving it at all changes or runs something. */
  | "change"
  /** It points the program at another place, where what it destroys is out of sight. */
  | "foreign"
  /** A script for a POSIX shell. */
  | "command"
  /** Harmless in the sandbox only: a remote name, or a file that names more files. */
  | "sandboxed"
  /** Text in a small language, checked by `judge/languages.ts`. */
  | Language;

export type Language =
  "sed" | "awk" | "jq" | "printf" | "variable" | "shellOption" | "leaf" | "property" | "eventFilter" | "block";

/** Lists of options are parted by blanks. In the `getopt` style, `-abc` stands for `-a -b -c`. */
export interface Rule {
  /** Read-only if absent, and then only with the options that are listed here. */
  readonly class?: CommandClass;
  /** `getopt` if absent. `word`: `-name`. `slash`: `/name:value`. `cmdlet`: PowerShell's parameters. */
  readonly style?: "getopt" | "word" | "slash" | "cmdlet";
  /** Harmless options that take no value, or only as `--name=value`. */
  readonly flags?: string;
  /** Harmless options whose value is the rest of the word, if there is any. */
  readonly attached?: string;
  /** Options that take a value, by what is done with it. */
  readonly values?: Partial<Record<Role, string>>;
  /** None of its options writes or runs anything, so one that is not listed only keeps it off the host. */
  readonly open?: boolean;
  /** Its options end at the first operand. */
  readonly ordered?: boolean;
  /** The last role repeats. Text if absent. */
  readonly operands?: Role[];
  /** An operand that does not match changes something, as the one in `date 0101` does. */
  readonly operandForm?: RegExp;
  /** Its operands are one name with spaces in it. */
  readonly oneOperand?: boolean;
  /** What it would read as `content`, it reads all the way down, or rewrites. */
  readonly recursive?: boolean;
  readonly inPlace?: boolean;
  /** The role of the final operand, if there are several. */
  readonly target?: Role;
  /** What it does with the current folder when no path is named. */
  readonly implied?: "names" | "tree" | "write";
  /** What differs when one of `options` is given. Later entries win. */
  readonly when?: (Rule & { readonly options: string })[];
  /** One that is not listed is mutating. */
  readonly subcommands?: Rules;

  /** For programs with a grammar of their own: the arguments, joined by spaces, with which it is read-only. */
  readonly forms?: RegExp;
  /** Likewise, the only arguments with which it is an inspection. */
  readonly hostForms?: RegExp;
  /** Likewise, arguments with which it destroys something outside the workspace. */
  readonly destroys?: RegExp;
  /** Likewise, arguments with which it discards files. */
  readonly discards?: RegExp;

  /** It may run on the host unasked. */
  readonly host?: "yes" | "if-trusted" | "no";
  readonly machine?: boolean;
  readonly destroysMore?: boolean;
  /** It runs the workspace's code or configuration. */
  readonly project?: boolean;
  /** It runs whatever it is given, so no saved rule may name it. */
  readonly interpreter?: boolean;
  /** How many operands a saved rule names, as `build` in `npm run build`. */
  readonly named?: number;
  /** A cmdlet that is still an inspection when objects are piped to it. `text`: only if they are not files. */
  readonly filter?: "objects" | "text";
  /** It runs its operands as a command, after skipping this many. */
  readonly wraps?: number;
  /** That command may begin with `NAME=value`. */
  readonly assigns?: boolean;
  /** It runs its operands as a script: the first, or all of them joined. */
  readonly script?: { readonly dialect: "posix" | "powershell" | "cmd"; readonly joined?: boolean };
  /** Its arguments are judged by the code of this name in `judge/special.ts`. */
  readonly special?: "find" | "xargs" | "test" | "conditional" | "dd" | "leave";
}

/** A key holds one or more names, parted by blanks. */
export type Rules = Readonly<Record<string, Rule>>;

export const MUTATING: Rule = { class: "mutating" };
/** It runs the workspace's code or configuration, as any program that we do not know may. */
export const BUILDS: Rule = { ...MUTATING, project: true };
export const DESTROYS_MORE: Rule = { class: "destructive", destroysMore: true };
/** A read-only report on the machine that may run on the host. */
export const REPORT: Rule = { host: "yes", machine: true };

export const ANY_LITERALS = /^/;

/** One pattern for a whole argument list, from its alternatives. */
export function anyOf(...forms: RegExp[]): RegExp {
  return new RegExp(`^(?:${forms.map((form) => form.source).join("|")})$`, forms[0]?.flags);
}
