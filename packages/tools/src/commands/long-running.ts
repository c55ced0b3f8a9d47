import type { CommandEffect } from "@tiller/protocol";

const SERVERS =
  /^(uvicorn|gunicorn|nodemon|http-server|live-server|serve|nginx|httpd|redis-server|mongod|postgres|mysqld|watch)$/;
const RUNNERS = /^(npm|npx|pnpm|yarn|bun|deno|next|nuxt|astro|ng|vite|webpack|hugo|jekyll|mkdocs|rails|ollama|dotnet)$/;
const TASKS = /^(dev|start|serve|server|watch|preview)(:|$)/;
const SIGNS = /^(--watch|--follow|http\.server|runserver|port-forward|(.*[\\/])?server\.(py|rb|[cm]?[jt]s))$/;

function neverEnds([path = "", ...args]: readonly string[]): boolean {
  const program = path.replace(/^.*[\\/]|\.(exe|cmd)$/g, "");
  if (SERVERS.test(program) || args.some((word) => SIGNS.test(word))) return true;
  if (program === "npx" && neverEnds(args.filter((word) => !word.startsWith("-")))) return true;
  if (RUNNERS.test(program))
    return args.some((word) => TASKS.test(word)) || (program === "vite" && !args.includes("build"));
  const follows = ["tail", "journalctl"].includes(program) || args.includes("logs");
  if (follows) return args.some((word) => /^-[a-z]*[fF]/.test(word));
  if (program === "docker" || program === "docker-compose") return args.includes("up") && !args.includes("-d");
  return (program === "flask" && args.includes("run")) || (program === "php" && args.includes("-S"));
}

/** Whether it looks like a server or a watcher. Asked only once it has run out of time, so a wrong guess costs little. */
export function runsUntilStopped({ parts }: CommandEffect): boolean {
  return parts.some(({ words }) => neverEnds(words));
}
