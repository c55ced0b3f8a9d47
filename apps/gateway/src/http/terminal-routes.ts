import { canBeTyped, TillerError } from "@tiller/protocol";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import type { Terminals } from "../terminals/terminals.ts";
import { refuse } from "./errors.ts";
import { checkSocket } from "./guards.ts";
import { NoFields } from "./input.ts";
import { defineRoute } from "./route.ts";

export const OneTerminal = z.strictObject({ terminalId: z.string() });

export const terminalRoutes = [
  defineRoute({
    verb: "GET",
    url: "/terminals",
    name: "terminals.list",
    fields: NoFields,
    handle: async (_fields, { terminals }) => ({ terminals: terminals.list() }),
  }),
  defineRoute({
    verb: "POST",
    url: "/terminals",
    name: "terminals.open",
    fields: z.strictObject({
      workspace: z.string().min(1).optional().describe("Left out: the home folder."),
      text: z
        .string()
        .refine(canBeTyped, "expected one line of up to 1000 bytes, with no control characters")
        .optional()
        .describe("One line to type at its prompt."),
    }),
    handle: (fields, { terminals }) => terminals.open(fields),
  }),
  defineRoute({
    verb: "DELETE",
    url: "/terminals/:terminalId",
    name: "terminals.close",
    fields: OneTerminal,
    async handle({ terminalId }, { terminals }) {
      await terminals.close(terminalId);
      return { terminalId };
    },
  }),
];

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
