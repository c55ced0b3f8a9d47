// Only the surface test loads this file. Elsewhere, import its types.
import { ChatEvent, ChatSummary, methodResults as results, SearchHit } from "@tiller/protocol/schemas";
import { z } from "zod";
import type { COMMANDS, CommandName } from "./commands.ts";

type TakesJson = {
  [Name in CommandName]: "json" extends keyof (typeof COMMANDS)[Name]["flags"] ? Name : never;
}[CommandName];

const { files, downloads } = results["modelFiles.list"].shape;
/** Of a request to a model server that failed. */
const Problem = results["models.list"].options[1];

/** What each command prints with `--json`: one line, or one for each event. */
export const PRINTED = {
  run: ChatEvent,
  resume: ChatEvent,
  replay: ChatEvent,
  compact: results["chats.compact"],
  changes: results["changes.list"].extend({ diffs: z.array(results["changes.diff"]).optional() }),
  undo: results["changes.undo"],
  redo: results["changes.redo"],
  commit: results["commit.create"],
  verify: results["verification.run"],
  accept: z.union([results["acceptance.run"], results["acceptance.tests"], results["acceptance.keep"]]),
  "chats list": results["chats.list"],
  "chats search": z.object({ hits: z.array(SearchHit.extend({ chat: ChatSummary })), more: z.boolean() }),
  "chats show": z.object({ chat: ChatSummary, markdown: z.string() }),
  "chats export": z.object({ path: z.string() }),
  "chats rename": ChatSummary,
  "chats move": results["chats.setWorkspace"],
  "chats pin": ChatSummary,
  "chats unpin": ChatSummary,
  "chats stop": results["turns.cancel"],
  "chats delete": z.object({ deleted: z.array(results["chats.delete"]) }),
  "models list": results["profiles.list"],
  "models available": z.union([results["models.detect"], results["models.list"]]),
  "models add": z.union([results["profiles.save"], Problem]),
  "models pull": z.union([results["modelFiles.list"], files.element, downloads.element, results["downloads.cancel"]]),
  "models use": results["profiles.activate"],
  "models test": results["models.test"],
  "models remove": results["profiles.delete"],
  "keys status": results["keys.status"].extend(results["keys.storage"].shape),
  "keys lock": results["keys.lock"],
  "keys unlock": results["keys.unlock"],
  "keys change-passphrase": results["keys.setPassphrase"],
  "keys remove-passphrase": results["keys.removePassphrase"],
  "keys forget": results["keys.forget"],
  agents: results["agents.list"],
  skills: results["skills.list"],
  "mcp list": results["mcp.list"],
  "mcp add": z.union([results["mcp.save"], results["mcp.import"]]),
  "mcp remove": results["mcp.remove"],
  "mcp enable": results["mcp.set"],
  "mcp disable": results["mcp.set"],
  "mcp test": results["mcp.test"],
  "mcp log": results["mcp.log"],
  "mcp login": results["mcp.awaitSignIn"],
  "mcp logout": results["mcp.signOut"],
  "mcp trust": results["codeTrust.set"],
  "extensions list": results["extensions.list"],
  "extensions trust": results["codeTrust.list"],
  "extensions profile": results["profiles.save"],
  "memory list": results["memory.list"],
  "memory edit": results["memory.edit"],
  "memory delete": results["memory.delete"],
  "memory learn": results["memory.learn"],
  serve: z.object({ url: z.string(), token: z.string() }),
  doctor: z.union([
    results["runtime.info"].extend({ sandbox: results["sandbox.check"] }),
    results["diagnostics.report"],
  ]),
  rules: results["permissions.list"],
  trust: results["workspaces.trust"],
} satisfies Record<TakesJson, z.ZodType>;

export type Printed = { [Name in TakesJson]: z.infer<(typeof PRINTED)[Name]> };
