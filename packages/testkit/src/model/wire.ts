import type { IncomingHttpHeaders } from "node:http";
import type { MessageContent, Refusal } from "./replies.ts";

/** What a request says outside its body. */
export interface Envelope {
  url: string;
  headers: IncomingHttpHeaders;
  key: string | undefined;
}

/** One provider's protocol. The server, the script and the delivery know nothing of it. */
export interface Wire<Body> {
  path: string | RegExp;
  /** The part of the path that belongs in a client's base URL. Left out, it is `/v1`. */
  basePath?: string;
  keyOf(headers: IncomingHttpHeaders): string | undefined;
  /** The request, or the reason why a provider would refuse it. */
  check(body: unknown, envelope: Envelope): { body: Body; model: string } | { problem: string };
  /** What a prompt cache compares, in order. */
  prefix(body: Body): unknown[];
  toolResults(body: Body): string[];
  /** Whether the model may call no tool, because the request says so or has none. */
  areToolsOff(body: Body): boolean;
  maxOutputTokens(body: Body): number | undefined;
  /** The provider's words for a request that is too long. */
  overflow(tokens: number, window: number): string;
  /** `serial` counts the server's requests, to make ids. */
  render(content: MessageContent, body: Body, serial: number, envelope: Envelope): string[];
  /** The reply as one JSON body. */
  renderWhole?(content: MessageContent, body: Body, serial: number, envelope: Envelope): object;
  renderEvent(event: object): string;
  /** The status for a wrong key. Left out, it is 401. */
  wrongKeyStatus?: number;
  renderRefusal(refusal: Refusal): object;
}
