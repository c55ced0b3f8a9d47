import { BUILDS, DESTROYS_MORE, MUTATING, type Rule, type Rules } from "./rule.ts";

const NAMED_TASK: Rule = { ...BUILDS, named: 1 };
const DASH_V = /^(?:--version|-v)$/;

/** Calls with one argument that only print a version. Those that first read the project's settings stay off the host. */
export const VERSION_QUERIES: Rules = {
  "node ruby perl php": { host: "yes", forms: DASH_V },
  python: { host: "yes", forms: /^(?:--version|-V)$/ },
  "java javac": { host: "yes", forms: /^--?version$/ },
  "git bash zsh pwsh gcc g++ cc clang make cmake curl wget docker rg jq sqlite3 psql tar grep sed ls": {
    host: "yes",
    forms: /^--version$/,
  },
  "npm npx pnpm bun tsc": { forms: DASH_V },
  "pip uv cargo rustc rustup deno dotnet gh brew": { forms: /^(?:--version|-V)$/ },
  "go openssl": { forms: /^version$/ },
};

const CONTAINER_LIST: Rule = {
  machine: true,
  flags: "-aqs --all --quiet --no-trunc --size --no-stream --timestamps",
  values: { text: "-n --filter --format --tail --since" },
};
const CONTAINER_OBJECT: Rule = {
  ...MUTATING,
  subcommands: { "ls list ps inspect df": CONTAINER_LIST, "rm remove prune kill stop": DESTROYS_MORE },
};
const DELETING_WORD = /(?:^| )(?:delete|destroy|terminate|uninstall|drain|purge|rm|rb)(?:[ -]|$)/;

export const DEVELOPMENT: Rules = {
  [`python py pypy node nodejs deno tsx ts-node ruby irb perl php lua luajit r rscript julia java groovy scala tclsh
    osascript wscript cscript mshta rundll32 wsl gdb lldb vi vim nvim ed ex emacs`]: { ...BUILDS, interpreter: true },
  "sqlite3 psql mysql mariadb mongosh redis-cli duckdb": {
    ...MUTATING,
    interpreter: true,
    destroys: /(?:^|[^a-z])(?:drop[_ ]|truncate[_ ]|delete_from|flush(?:all|db))/i,
  },
  "make gmake just ninja rake mvn gradle bazel task": NAMED_TASK,
  "pytest tox jest vitest mocha tsc eslint prettier biome ruff mypy black gcc g++ cc clang rustc javac cmake": BUILDS,
  go: { ...BUILDS, subcommands: { "run tool mod": NAMED_TASK } },
  cargo: { ...BUILDS, subcommands: { uninstall: DESTROYS_MORE, clean: { class: "destructive" } } },
  // The daemon's socket is not in the sandbox, and a context can point at another machine.
  "docker podman": {
    ...MUTATING,
    values: { change: "-H --host --context" },
    subcommands: {
      "ps images logs inspect info version stats top port": CONTAINER_LIST,
      "container image volume network system builder": CONTAINER_OBJECT,
      "rm rmi kill stop": DESTROYS_MORE,
      "run exec": { ...MUTATING, interpreter: true },
      build: BUILDS,
      compose: {
        ...BUILDS,
        values: { text: "-fp --file" },
        subcommands: { "down rm kill stop": DESTROYS_MORE, "run exec": { ...BUILDS, interpreter: true } },
      },
    },
  },
  "docker-compose": { ...NAMED_TASK, destroys: /(?:^| )(?:down|rm|kill|stop)(?: |$)/ },
  "kubectl helm terraform tofu pulumi": { ...NAMED_TASK, destroys: DELETING_WORD },
  "gh aws gcloud az": { ...MUTATING, named: 2, destroys: DELETING_WORD },
  "dropdb dropuser": DESTROYS_MORE,
};
