/** One command of a chain. */
export interface Step {
  readonly words: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** The words with wildcards that a shell would expand. */
  readonly globs: readonly string[];
}

const TOKEN = /[ \t]*(?:(&&)|((?:[^\s"'&|;<>()$`#%~{}]|"[^"$`%]*"|'[^']*')+))/y;
/** These change the shell for the commands after them, or are part of its grammar. */
const SHELL_WORD = /^(cd|pushd|export|set|unset|source|\.|eval|exec|if|for|while|!)$/;

function unquoted(word: string): string {
  return word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2");
}

function stepOf(tokens: readonly string[]): Step {
  const start = tokens.findIndex((token) => !/^([A-Za-z_]\w*=|(cross-)?env$)/.test(token));
  const assignments = tokens.slice(0, start).flatMap((token) => {
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(unquoted(token)) ?? [];
    return name ? [[name, value]] : [];
  });
  const rest = start < 0 ? [] : tokens.slice(start);
  const globs = rest.filter((token) => /[*?[]/.test(token) && !/["']/.test(token));
  return { words: rest.map(unquoted), env: Object.fromEntries(assignments), globs };
}

/** The commands of `a && B=1 b`. Undefined for a line that needs more of a shell than that. */
export function parseChain(line: string): Step[] | undefined {
  const text = line.replace(/(?<![ \t\n])[ \t\n]+$/, "");
  // Only cmd.exe takes a backslash as it stands.
  if (/[\n\0]/.test(text) || (process.platform === "win32" ? /\\"|\^/ : /\\/).test(text)) return undefined;
  const pattern = new RegExp(TOKEN);
  const commands: string[][] = [[]];
  while (pattern.lastIndex < text.length) {
    const match = pattern.exec(text);
    if (!match) return undefined;
    if (match[2]) commands.at(-1)?.push(match[2]);
    else commands.push([]);
  }
  const steps = commands.map(stepOf);
  return steps.every(({ words: [program] }) => program && !SHELL_WORD.test(program) && !program.startsWith("-"))
    ? steps
    : undefined;
}

/** `words` as a command that has its wildcards expanded where it runs. cmd.exe leaves that to the program. */
export function expanding(words: readonly string[], globs: readonly string[]): readonly string[] {
  if (!globs.length || process.platform === "win32") return words;
  const line = words.map((word) => (globs.includes(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return ["sh", "-c", line.join(" ")];
}
