import type { ChildCalls, HostCalls } from "../calls.ts";
import { Channel, type Message } from "../channel.ts";
import { TillerError } from "../tiller-error.ts";
import { Session } from "./session.ts";

export type Host = Pick<Channel<HostCalls, ChildCalls>, "call">;

/** The runtime as the child of an embedding program, which it cannot outlive. */
export function serveProgram(): void {
  let session: Session | undefined;
  let sent = Promise.resolve();
  let exiting: Promise<never> | undefined;

  function post(message: Message): void {
    sent = new Promise((resolve) => process.send?.(message, () => resolve()));
  }
  function opened(): Session {
    if (session) return session;
    throw new TillerError("unavailable", "Tiller has not started.");
  }
  async function closeAndExit(): Promise<never> {
    try {
      await session?.close();
      // The turns that this interrupted send their results first.
      await new Promise(setImmediate);
      await sent;
    } finally {
      process.exit(0);
    }
  }
  const exit = (): Promise<never> => (exiting ??= closeAndExit());

  const channel: Channel<HostCalls, ChildCalls> = new Channel<HostCalls, ChildCalls>(post, {
    async start(options) {
      session = new Session(options, channel);
      return { notices: await session.check() };
    },
    run: async (request, io) => opened().run(request, io),
    resume: async (request, io) => opened().resume(request, io),
    changes: async (params) => opened().changes(params),
    undo: async (params) => opened().undo(params),
    close: exit,
  });
  process.on("message", (message: Message) => channel.receive(message));
  for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, exit);
  // The program may have ended while this process loaded.
  if (!process.connected) void exit();
}
