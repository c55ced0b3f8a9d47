import { canBeTyped, TillerError } from "@tiller/protocol";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import type { Terminals } from "../terminals/terminals.ts";
import { refuse } from "./errors.ts";
import { checkSocket } from "./guards.ts";
import { fieldsOf, NoQuery, parse } from "./input.ts";

const NewTerminal = z.strictObject({
  workspace: z.string().min(1).optional(),
  text: z.string().refine(canBeTyped, "expected one line of up to 1000 bytes, with no control characters").optional(),
});
const OneTerminal = z.strictObject({ id: z.string() });

export function addTerminalRoutes(api: FastifyInstance, terminals: Terminals): void {
  api.get("/terminals", { exposeHeadRoute: false }, async (request) => {
    parse(NoQuery, fieldsOf(request));
    return { terminals: terminals.list() };
  });
  api.post("/terminals", async (request) => terminals.open(parse(NewTerminal, fieldsOf(request))));
  api.delete("/terminals/:id", async (request) => {
    const { id } = parse(OneTerminal, fieldsOf(request));
    await terminals.close(id);
    return { id };
  });
}

export function acceptTerminalSockets({ server }: FastifyInstance, terminals: Terminals, token: string): void {
  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    try {
      checkSocket(request, token);
      const id = /^\/v1\/terminals\/([\w-]+)\/socket$/.exec(request.url ?? "")?.[1];
      if (!id) throw new TillerError("not_found", "The only WebSockets are at /v1/terminals/ID/socket.");
      const { serveSocket } = await import("../terminals/socket.ts");
      serveSocket(terminals.get(id), request, socket, head);
    } catch (error) {
      refuse(error, socket);
    }
  });
}
