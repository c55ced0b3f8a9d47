// Adds a tool that tells a closed port from a filtered one, the same way on every system.
import { once } from "node:events";
import { connect } from "node:net";
import type { ExtensionApi } from "./tiller-extension.d.ts";

const WAIT_MS = 3000;

async function probe(host: string, port: number, signal: AbortSignal): Promise<string> {
  const socket = connect({ host, port });
  try {
    await once(socket, "connect", { signal: AbortSignal.any([signal, AbortSignal.timeout(WAIT_MS)]) });
    return "open";
  } catch (error) {
    signal.throwIfAborted();
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ECONNREFUSED") return "closed";
    return code === "ABORT_ERR"
      ? `no answer in ${WAIT_MS / 1000} s (filtered, or the host is down)`
      : `failed (${code})`;
  } finally {
    socket.destroy();
  }
}

export function register(api: ExtensionApi): void {
  api.addTool<{ host: string; ports: number[] }>({
    name: "check_port",
    description: "Check whether TCP ports of a host accept connections.",
    parameters: {
      type: "object",
      properties: {
        host: { type: "string", minLength: 1 },
        ports: { type: "array", items: { type: "integer", minimum: 1, maximum: 65535 }, minItems: 1, maxItems: 20 },
      },
      required: ["host", "ports"],
    },
    async run({ host, ports }, { signal, progress }) {
      const lines: string[] = [];
      for (const port of ports) {
        progress(`Trying ${host}:${port}`);
        lines.push(`${host}:${port} ${await probe(host, port, signal)}`);
      }
      return lines.join("\n");
    },
  });
}
