import type { Elicitation, ElicitationAnswer } from "@tiller/protocol";
import type { ServerCommand, ServerProcess } from "@tiller/shell";

export interface StdioAddress extends ServerCommand {
  readonly transport: "stdio";
}

/** For an authorization server that does not register clients by itself. */
export interface OAuthClient {
  readonly clientId?: string | undefined;
  readonly clientSecret?: string | undefined;
  /** Separated by spaces. By default, what the server asks for. */
  readonly scope?: string | undefined;
  /** The redirect is `http://127.0.0.1:PORT/callback`. By default any free port. */
  readonly callbackPort?: number | undefined;
  /** Where a client ID metadata document is published. */
  readonly clientMetadataUrl?: string | undefined;
}

export interface HttpAddress {
  /** `http` falls back to `sse` if the server speaks only that. */
  readonly transport: "http" | "sse";
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly oauth?: OAuthClient | undefined;
}

export type McpAddress = StdioAddress | HttpAddress;

export interface McpSecrets {
  get(key: string): Promise<string | undefined> | string | undefined;
  set(key: string, value: string): Promise<unknown> | unknown;
  delete(key: string): Promise<unknown> | unknown;
}

export type ListKind = "tools" | "resources" | "prompts";

export interface ConnectOptions {
  /** The user's name for the server, for messages. */
  readonly name: string;
  readonly address: McpAddress;
  /** Tiller's version, which the server is told. */
  readonly clientVersion: string;
  /** For the handshake and each request. Progress starts it again, and it stands still while the user is asked. */
  readonly timeoutMs: number;
  /** Needed for HTTP. */
  readonly fetch?: typeof fetch | undefined;
  /** Without it there is no OAuth. */
  readonly secrets?: McpSecrets | undefined;
  /** Needed for stdio: `Shell.startServer`. */
  startServer?(command: ServerCommand): Promise<ServerProcess>;
  /** Gets the server's stderr, its log messages and what went wrong, also when connecting fails. */
  readonly log?: { add(line: string): void } | undefined;
  onListChanged?(kind: ListKind): void;
  /** The connection was lost. Not called after `close`. */
  onLost?(reason: string): void;
  /** Gives up connecting. */
  readonly signal?: AbortSignal | undefined;
}

export interface Progress {
  readonly progress: number;
  readonly total?: number | undefined;
  readonly message?: string | undefined;
}

export interface RequestIo {
  /** The server is told to cancel, and the request rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  onProgress?(progress: Progress): void;
  /** Without it, the server's questions are declined. */
  elicit?(request: Elicitation, signal?: AbortSignal): Promise<ElicitationAnswer>;
}
