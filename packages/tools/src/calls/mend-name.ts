/** What other agents call the tools that do the same with the same arguments. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  shell: ["bash", "sh", "powershell", "terminal", "exec", "runcommand", "executecommand", "runshellcommand"],
  read_file: ["read", "cat", "viewfile"],
  write_file: ["write", "writetofile"],
  edit_file: ["edit", "strreplace", "replaceinfile"],
  list_dir: ["ls", "listdirectory", "listfiles"],
  find_files: ["glob"],
  grep: ["rg", "ripgrep", "grepsearch"],
};

const MIN_TYPO_LETTERS = 6;

/** Without a namespace before it, a template's token after it, case or punctuation. */
function lettersOf(name: string): string {
  return name
    .replace(/<\|.*/s, "")
    .replace(/^(functions?|tools?|default_api)[.:/]/, "")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}

/** One letter more or less, or two swapped. Another letter does not count: it turns "get" into "set". */
function isTypo(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (short.length < MIN_TYPO_LETTERS || long.length > short.length + 1) return false;
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  const middle = long.length > short.length ? long.charAt(at + 1) : long.charAt(at + 1) + long.charAt(at);
  return long.slice(0, at) + middle + long.slice(at + 2) === short;
}

/** The one offered tool that a name can only mean. */
export function mendName(given: string, offered: readonly string[]): string | undefined {
  const letters = lettersOf(given);
  const tests = [
    (name: string): boolean => lettersOf(name) === letters,
    (name: string): boolean => Object.hasOwn(OTHER_NAMES, name) && !!OTHER_NAMES[name]?.includes(letters),
    (name: string): boolean => isTypo(lettersOf(name), letters),
  ];
  const matches = tests.map((test) => offered.filter(test)).find((names) => names.length);
  return matches?.length === 1 ? matches[0] : undefined;
}
