import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";

/** Counts the living processes of `programs/family.cjs`, which `command` starts. */
export async function watchFamily() {
  const living = new Set();
  const server = createServer((socket) => {
    living.add(socket);
    socket
      .on("error", () => {})
      .on("close", () => living.delete(socket))
      .resume();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function dismiss() {
    for (const socket of living) socket.destroy();
  }
  onTestFinished(() => {
    dismiss();
    server.close();
  });
  return {
    command: `node C:\\programs\\family.cjs ${server.address().port}`,
    dismiss,
    reaches: (count) => expect.poll(() => living.size).toBe(count),
  };
}
