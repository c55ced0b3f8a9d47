import { randomBytes } from "node:crypto";
import { codeOf, messageOf, TillerError } from "@tiller/protocol";
import type { RuntimeCommand } from "./runtime/process.ts";
import { type StartBrowser, Supervisor } from "./runtime/supervisor.ts";
import { Terminals } from "./terminals/terminals.ts";

export interface GatewayOptions {
  /** 0 picks a free port. */
  port: number;
  uiFolder: string;
  runtime: RuntimeCommand;
  /** Only the desktop app has a browser. */
  startBrowser?: StartBrowser;
}

export interface Gateway {
  /** `http://127.0.0.1:PORT`, with no slash at the end. */
  url: string;
  token: string;
  /** Resolves once the port is free and the runtime and the terminals have exited. */
  close(): Promise<void>;
}

function listenError(error: unknown, port: number): TillerError {
  const why = codeOf(error) === "EADDRINUSE" ? "is already in use" : `cannot be opened (${messageOf(error)})`;
  return new TillerError("invalid_config", `Port ${port} ${why}. Choose another with --port, or 0 for any free one.`);
}

export async function startGateway({
  port,
  uiFolder,
  runtime: command,
  startBrowser,
}: GatewayOptions): Promise<Gateway> {
  const runtime = new Supervisor(command, startBrowser);
  const token = randomBytes(32).toString("base64url");
  const terminals = new Terminals(runtime);
  try {
    // Fastify loads, and takes its routes, while the runtime starts.
    const [server] = await Promise.all([
      import("./http/server.ts").then(({ createServer }) => createServer({ runtime, terminals, token, uiFolder })),
      runtime.start(),
    ]);
    const url = await server.listen({ host: "127.0.0.1", port }).catch((error: unknown) => {
      throw listenError(error, port);
    });
    runtime.log.info(`Listening at ${url}`);
    return {
      url,
      token,
      async close() {
        await Promise.all([runtime.stop(), terminals.closeAll(), server.close()]);
      },
    };
  } catch (error) {
    await runtime.stop();
    throw error;
  }
}
