import type { ToolResult } from "@tiller/agent";
import type { CommandEffect } from "@tiller/protocol";
import { explainBlock } from "@tiller/shell";
import * as z from "zod";
import { defineTool } from "../tool.ts";
import { Access, COMMAND_ALIASES, Command, MAX_TIMEOUT_SECONDS, refusingFolders, Seconds } from "./command-input.ts";
import { withFence } from "./fence.ts";
import { runsUntilStopped } from "./long-running.ts";
import { kindOf } from "./named-paths.ts";
import { needsUser } from "./needs-user.ts";
import { isInTemp } from "./own-temp.ts";
import { planCommand, trustsNames } from "./plan-command.ts";
import { showOutput, withNotes } from "./show-output.ts";

const ONLY_THE_SANDBOX =
  "The processes, ports and disks shown are the sandbox's. For the real machine, run that part alone.";

/** In the sandbox a write to `~` succeeds and `$HOME` can be listed, so nothing else would show the difference. */
function notTheUsers({ command, writes, class: kind }: CommandEffect): string | undefined {
  const outside = writes.find(
    (place) => place.zone === "outside" && (!isInTemp(place) || kindOf(place.path) === "file"),
  );
  if (outside) return `The user's real ${outside.path} was not changed. For that, use a file tool or access: "host".`;
  if (kind !== "read-only" || !/\$\{?HOME\b/.test(command)) return undefined;
  return "The files in $HOME are the sandbox's. To look at the user's, spell the path with ~.";
}

export const shell = defineTool({
  name: "shell",
  description:
    "Run a command in the workspace and wait. It gets no input, and what it leaves running is stopped. " +
    "The sandbox has no network and writes only the workspace (its ~ and /tmp are its own); set access for more.",
  input: refusingFolders(z.object({ command: Command, timeout_s: Seconds.optional(), access: Access.optional() })),
  aliases: COMMAND_ALIASES,
  effects: async ({ command, access }, context): Promise<[CommandEffect]> => [
    await planCommand({ command, access, job: false }, context),
  ],
  run({ timeout_s }, context) {
    const { shell, workspace, blobs, limits, signal, onOutput, effects } = context;
    const [effect] = effects;
    const seconds = timeout_s ?? limits.shellTimeoutSeconds;
    return withFence(effect, context, async (fence): Promise<ToolResult> => {
      const { exitCode, timedOut, wasStopped, leftRunning, ...result } = await shell.run({
        command: effect.command,
        cwd: workspace.root,
        fence,
        isInspection: trustsNames(effect),
        timeoutMs: seconds * 1000,
        maxOutputChars: limits.maxOutputChars,
        signal,
        onOutput,
      });
      const output = await showOutput(result.output, blobs);
      if (wasStopped && !timedOut) {
        return { status: "cancelled", output: withNotes(output, ["Stopped before it finished."]) };
      }
      // A client that retries without a network shows the block only by running out of time.
      const hint = fence && explainBlock({ output, exitCode, fence });
      if (timedOut) {
        const isServer = runsUntilStopped(effect);
        const remedy = isServer
          ? "It seems to run until it is stopped, so it belongs in run_job."
          : `timeout_s can be up to ${MAX_TIMEOUT_SECONDS}; for longer, use run_job.`;
        const notes = [`Stopped after ${seconds} s. ${remedy}`, hint];
        return { status: "error", errorKind: isServer ? "wrong_tool" : "timeout", output: withNotes(output, notes) };
      }
      const notes = [
        exitCode !== 0 && `Exit code ${exitCode}`,
        hint,
        needsUser(effect, output, exitCode),
        fence && notTheUsers(effect),
        fence && (await shell.analyse(effect.command)).reportsOnMachine && ONLY_THE_SANDBOX,
        leftRunning && "What it left running in the background was stopped. Use run_job to keep something running.",
      ];
      // A failing test or a search with no match is a result, not a broken tool.
      return { status: "ok", exitCode, output: withNotes(output, notes) || "[No output]" };
    });
  },
});
