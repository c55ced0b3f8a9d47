import { BUILDS, DESTROYS_MORE, MUTATING, type Rule, type Rules } from "./rule.ts";

const RUNS_NAMED: Rule = { ...BUILDS, named: 1, destroys: /^(?:-\S+ )*(?:rm|rimraf|del-cli|kill-port) / };
const REMOVES_LOCALLY: Rule = {
  class: "destructive",
  when: [{ options: "-g --global --location", destroysMore: true }],
};
const LISTS_LOCALLY: Rule = { flags: "-g --global --all --json --long --parseable --depth --prod --dev" };
const QUERY: Rule = { host: "yes" };

export const PACKAGES: Rules = {
  npm: {
    ...BUILDS,
    subcommands: {
      "ls list explain why root prefix": LISTS_LOCALLY,
      "run run-script exec x": RUNS_NAMED,
      "uninstall remove rm un r unlink prune": REMOVES_LOCALLY,
      unpublish: DESTROYS_MORE,
      cache: { ...MUTATING, subcommands: { clean: DESTROYS_MORE } },
    },
  },
  "pnpm yarn bun": {
    ...BUILDS,
    values: { text: "-F --filter" },
    subcommands: { "run exec dlx x": RUNS_NAMED, "uninstall remove rm un unlink prune": REMOVES_LOCALLY },
  },
  "npx bunx uvx": RUNS_NAMED,
  pip: {
    ...BUILDS,
    subcommands: {
      "list freeze show check": { flags: "-fv --format --files --all --user --local" },
      uninstall: DESTROYS_MORE,
    },
  },
  "uv poetry pipenv pdm pipx conda mamba micromamba bundle composer gem": {
    ...BUILDS,
    subcommands: {
      "run exec": RUNS_NAMED,
      "remove uninstall": DESTROYS_MORE,
      "pip env tool": { ...BUILDS, subcommands: { "remove uninstall": DESTROYS_MORE } },
    },
  },
  "apt apt-get aptitude": {
    ...MUTATING,
    flags: "-yq",
    subcommands: {
      "list show search policy": { ...QUERY, flags: "-a --installed --upgradable" },
      "remove purge autoremove autopurge": DESTROYS_MORE,
    },
  },
  "apt-cache": { ...MUTATING, subcommands: { "show search policy depends rdepends madison": QUERY } },
  dpkg: {
    ...QUERY,
    forms: /^(?:-[lLsS]|--(?:list|listfiles|status|search|get-selections|print-architecture))(?: [^-\s]\S*)*$/,
    destroys: /(?:^| )(?:-[rP]|--remove|--purge)\b/,
  },
  "dpkg-query": { ...QUERY, flags: "-lLsSW --list --show --status", values: { text: "-f --showformat" } },
  // A macro in any other argument can run a command.
  rpm: { ...QUERY, forms: /^-q[ailR]*(?: \w[\w.+-]*(?<!\.rpm))*$/, destroys: /(?:^| )(?:-e|--erase)/ },
  pacman: { ...QUERY, forms: /^-Q[deilmqst]*(?: \w[\w.+-]*)*$/, destroys: /(?:^| )(?:-R|--remove)/ },
  "dnf yum zypper apk snap flatpak port winget choco scoop": {
    ...MUTATING,
    flags: "-y",
    subcommands: { "remove rm erase del uninstall autoremove": DESTROYS_MORE },
  },
  brew: {
    ...MUTATING,
    subcommands: {
      "list ls leaves": { flags: "-1 --versions --cask --formula" },
      "uninstall remove rm cleanup autoremove": DESTROYS_MORE,
    },
  },
};
