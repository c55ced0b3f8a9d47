import { messageOf, TillerError } from "@tiller/protocol";
import { EXIT } from "./exit-status.ts";
import { printable } from "./terminal/printable.ts";
import { USAGE } from "./usage.ts";

// Each command is loaded only when it is the one asked for.
async function main([command, ...args]: string[]): Promise<number> {
  const beforePaths = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (
    command === undefined ||
    command === "help" ||
    [command, ...beforePaths].some((arg) => arg === "--help" || arg === "-h")
  ) {
    process.stdout.write(USAGE);
    return command === undefined ? EXIT.usage : EXIT.completed;
  }
  switch (command) {
    case "run":
      return (await import("./commands/run.ts")).run(args);
    case "resume":
      return (await import("./commands/run.ts")).resume(args);
    case "compact":
      return (await import("./commands/compact.ts")).compact(args);
    case "verify":
    case "accept":
      return (await import("./commands/verify.ts"))[command](args);
    case "agents":
    case "skills":
      return (await import("./commands/agents.ts"))[command](args);
    case "extensions":
      return (await import("./commands/extensions.ts")).extensions(args);
    case "memory":
      return (await import("./commands/memory.ts")).memory(args);
    case "mcp":
      return (await import("./commands/mcp.ts")).mcp(args);
    case "changes":
      return (await import("./commands/changes.ts")).changes(args);
    case "undo":
    case "redo":
      return (await import("./commands/undo.ts"))[command](args);
    case "commit":
      return (await import("./commands/commit.ts")).commit(args);
    case "serve":
      return (await import("./commands/serve.ts")).serve(args);
    case "doctor":
      return (await import("./commands/doctor.ts")).doctor(args);
    case "replay":
      return (await import("./commands/replay.ts")).replay(args);
    case "rules":
    case "trust":
      return (await import("./commands/permissions.ts"))[command](args);
    case "--version":
      console.log((await import("@tiller/runtime")).version());
      return EXIT.completed;
    default:
      throw new TillerError("invalid_request", `There is no command ${JSON.stringify(command)}. See "tiller --help".`);
  }
}

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  const isUsage =
    error instanceof TillerError && ["invalid_request", "invalid_config", "not_found"].includes(error.code);
  process.stderr.write(`tiller: ${printable(messageOf(error))}\n`);
  return isUsage ? EXIT.usage : EXIT.failed;
});
