import type { BrowserEndpoint, BrowserReport } from "@tiller/protocol";
import type { BrowserReply } from "@tiller/tools/browser";
import { connect } from "@tiller/tools/mcp-connection";
import { version } from "../version.ts";

type Connection = Awaited<ReturnType<typeof connect>>;

/** The server gives up on a page well before this. */
const TIMEOUT_MS = 180_000;

/** The MCP connection to the desktop app's browser. A lost one is made again at the next call. */
export class BrowserClient {
  readonly #endpoint: BrowserEndpoint;
  #connection: Promise<Connection> | undefined;

  constructor(endpoint: BrowserEndpoint) {
    this.#endpoint = endpoint;
  }

  async call(tool: string, input: Record<string, unknown>, signal?: AbortSignal): Promise<BrowserReply> {
    const connection = await this.#open();
    const { content, structuredContent, isError } = await connection.callTool(tool, input, { signal });
    const image = content.find((part) => part.type === "image");
    return {
      ...(isError && { failure: "other" }),
      ...(structuredContent as BrowserReport | undefined),
      text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
      image: image && { mediaType: image.mimeType, base64: image.data },
    };
  }

  async close(): Promise<void> {
    await (await this.#connection)?.close();
  }

  #open(): Promise<Connection> {
    const { url, token } = this.#endpoint;
    const address = { transport: "http", url, headers: { authorization: `Bearer ${token}` } } as const;
    const anew = (): Promise<Connection> =>
      connect({ name: "browser", clientVersion: version(), address, timeoutMs: TIMEOUT_MS });
    this.#connection = this.#connection?.then((last) => (last.isOpen ? last : anew()), anew) ?? anew();
    return this.#connection;
  }
}
