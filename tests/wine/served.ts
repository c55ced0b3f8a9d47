import { expect, onTestFinished } from "vitest";
import { createClient } from "../../packages/client/src/index.ts";
import { calls } from "../../packages/testkit/src/index.ts";

/** `tiller serve` on Windows, and a client of it on this side. */
export async function serve(computer) {
  const program = computer.startTiller(["serve", "--port", "0", "--json"]);
  await program.says("}\n");
  const address = JSON.parse(program.stdout());
  const client = createClient(address);
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());

  async function openChat({ mode = "auto", workspace = computer.workspace } = {}) {
    const { id } = await client.call("chats.create", { workspace, mode });
    const events = [];
    let decision = "allow";
    void client.followChat(id, {
      signal: leaving.signal,
      onEvent(event) {
        events.push(event);
        if (event.type === "approval.requested")
          void client.call("approvals.resolve", { chatId: id, approvalId: event.approvalId, decision });
      },
    });

    /** One turn in which the model calls a tool. Gives the result, and the guards that the user was asked about. */
    async function call(tool, args, answer = "allow") {
      decision = answer;
      computer.model.push(calls(tool, args));
      const turn = await client.call("turns.start", { chatId: id, text: "Go on" });
      const find = (type) => events.find((event) => event.turnId === turn.id && event.type === type);
      await expect.poll(() => find("turn.finished")).toBeDefined();
      const reasons = find("approval.requested")?.reasons;
      const { status, output, exitCode } = find("tool.finished") ?? {};
      return { status, output, exitCode, asked: reasons?.flatMap(({ guard }) => guard ?? []) };
    }
    function run(command, options) {
      const result = call("shell", { command, ...options });
      // A test that fails before it awaits this must not fail the whole run a second time, beyond any retry.
      result.catch(() => {});
      return result;
    }
    return { id, events, call, run };
  }
  return { ...address, program, client, openChat };
}

/** The result of a call that fails with these words, and asks nothing. */
export const failed = (words) => ({ status: "error", output: expect.stringContaining(words) });
