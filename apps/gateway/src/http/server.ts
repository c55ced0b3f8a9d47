import fastify, { type FastifyInstance } from "fastify";
import type { Supervisor } from "../runtime/supervisor.ts";
import type { Terminals } from "../terminals/terminals.ts";
import { noSuchRoute, sendError, sendProtocolError } from "./errors.ts";
import { checkHostAndOrigin, checkToken } from "./guards.ts";
import { acceptJson, fieldsOf, MAX_BODY_BYTES, NoFields } from "./input.ts";
import { addRoutes } from "./routes.ts";
import { acceptTerminalSockets } from "./terminal-routes.ts";
import { addUiFiles } from "./ui-files.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // xterm writes its colours and cell sizes into style elements, and takes no nonce. A style can load nothing from outside.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = new Map([
  ["content-security-policy", CONTENT_SECURITY_POLICY],
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "no-referrer"],
  ["cache-control", "no-store"],
]);

/** Long enough for the longest chat name, percent-encoded. */
const MAX_PATH_PARAMETER_CHARS = 2000;

interface ServerOptions {
  runtime: Supervisor;
  terminals: Terminals;
  token: string;
  uiFolder: string;
}

function noJsonSchemas(): never {
  throw new Error("Routes are checked with zod, and take no JSON Schema.");
}

export async function createServer({ runtime, terminals, token, uiFolder }: ServerOptions): Promise<FastifyInstance> {
  const server = fastify({
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: true,
    // Some clients offer an upgrade to HTTP/2 with every request, and those are ordinary requests.
    http: { shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket" },
    return503OnClosing: false,
    routerOptions: { maxParamLength: MAX_PATH_PARAMETER_CHARS },
    // Without these, Fastify loads its schema compilers at start-up.
    schemaController: { compilersFactory: { buildValidator: noJsonSchemas, buildSerializer: noJsonSchemas } },
    frameworkErrors: (error, _request, reply) => sendError(error, reply, runtime.log),
    clientErrorHandler: sendProtocolError,
  });
  acceptJson(server);
  server.setErrorHandler((error, _request, reply) => sendError(error, reply, runtime.log));
  server.setNotFoundHandler(noSuchRoute);
  server.addHook("onRequest", async (request, reply) => {
    // On the raw response, so that event streams get them too.
    reply.raw.setHeaders(HEADERS);
    checkHostAndOrigin(request.raw);
  });

  let document: Promise<object> | undefined;
  server.get("/health", async () => ({ status: "ok", runtime: runtime.status.status }));
  server.register(
    async (api) => {
      api.addHook("onRequest", async (request) => checkToken(request.raw, token));
      addRoutes(api, { runtime, terminals });
      api.get("/openapi.json", { exposeHeadRoute: false }, async (request) => {
        fieldsOf(NoFields, request);
        document ??= import("../openapi/document.ts").then(({ buildDocument }) => buildDocument());
        return document;
      });
      api.all("/*", noSuchRoute);
    },
    { prefix: "/v1" },
  );
  addUiFiles(server, uiFolder);
  acceptTerminalSockets(server, terminals, token);
  await server.ready();
  return server;
}
