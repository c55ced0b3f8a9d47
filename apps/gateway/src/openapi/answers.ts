import { ERROR_CODES, TERMINAL_PROTOCOL, TERMINAL_TOKEN_PREFIX } from "@tiller/protocol";
import { AppEvent, ChatEvent, methodResults, RuntimeStatus, TerminalSummary } from "@tiller/protocol/schemas";
import * as z from "zod";
import { STATUSES } from "../http/errors.ts";
import { NoFields } from "../http/input.ts";
import type { Route } from "../http/route.ts";
import { ROUTES } from "../http/routes.ts";
import { OneTerminal } from "../http/terminal-routes.ts";

export type OperationName = (typeof ROUTES)[number]["name"] | "health.get" | "openapi.get" | "terminals.connect";

/** Every route, with its whole path. The first three are served outside the table. */
export const OPERATIONS: Omit<Route<OperationName>, "handle">[] = [
  { verb: "GET", url: "/health", name: "health.get", fields: NoFields },
  { verb: "GET", url: "/v1/openapi.json", name: "openapi.get", fields: NoFields },
  { verb: "GET", url: "/v1/terminals/:terminalId/socket", name: "terminals.connect", fields: OneTerminal },
  ...ROUTES.map((route) => ({ ...route, url: `/v1${route.url}` })),
];

/** JSON, a stream of such events, or a WebSocket. */
export type Answer = z.ZodType | { events: z.ZodType; description: string } | { socket: string };

export const ANSWERS: Record<OperationName, Answer> = {
  ...methodResults,
  "health.get": z.object({ status: z.literal("ok"), runtime: RuntimeStatus }),
  "openapi.get": z.record(z.string(), z.unknown()),
  "events.followApp": {
    events: AppEvent,
    description:
      "Server-sent events. The schema is that of each `data:`. The first is `runtime.status`. There is no cursor, so list the chats again after reconnecting.",
  },
  "events.followChat": {
    events: ChatEvent,
    description:
      "Server-sent events. The schema is that of each `data:`. The log comes first, then the comment `caught-up`, then events as they happen. A log event's `seq` is its SSE `id:`.",
  },
  "terminals.list": z.object({ terminals: z.array(TerminalSummary) }),
  "terminals.open": TerminalSummary,
  "terminals.close": z.object({ terminalId: z.string() }),
  "terminals.connect": {
    socket: `A WebSocket of JSON messages: \`TerminalRequest\` from the client, and \`TerminalMessage\` to it. Send the gateway's address as \`Origin\`, and offer the subprotocols \`${TERMINAL_PROTOCOL}\` and \`${TERMINAL_TOKEN_PREFIX}TOKEN\`.`,
  },
};

export const ErrorResponse = z.object({
  error: z.object({
    code: z
      .enum(ERROR_CODES)
      .describe(`With their statuses: ${ERROR_CODES.map((code) => `${code} ${STATUSES[code]}`).join(", ")}.`),
    message: z.string().describe("Written for the user."),
  }),
});
