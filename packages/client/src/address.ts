import { codeOf, messageOf, type RuntimeInfo, TillerError } from "@tiller/protocol";
import { type GatewayAddress, notTiller, request } from "./http.ts";

const EXAMPLE = "http://127.0.0.1:PORT/#token=TOKEN";
const GREETING_TIMEOUT_MS = 15_000;

function wrong(message: string): TillerError {
  return new TillerError("invalid_config", message);
}

/** Reads the value of `--gateway`. No error repeats it, as it may hold the token. */
export function parseGateway(typed: string, fallbackToken: string | undefined): GatewayAddress {
  const url = URL.parse(typed.includes("://") ? typed.trim() : `http://${typed.trim()}`);
  if (url?.protocol !== "http:" || url.pathname !== "/" || url.search || url.username || url.password)
    throw wrong(`--gateway takes the address that "tiller serve" prints, such as ${EXAMPLE}.`);
  if (url.hostname !== "127.0.0.1" && url.hostname !== "localhost") {
    const port = url.port || "PORT";
    throw wrong(
      `A gateway answers only at 127.0.0.1. To reach one on another machine, forward its port: ssh -L ${port}:127.0.0.1:${port} HOST`,
    );
  }
  // "localhost" may lead to ::1, where the gateway does not listen and anyone else can.
  url.hostname = "127.0.0.1";
  const token = new URLSearchParams(url.hash.slice(1)).get("token") || fallbackToken?.trim();
  if (!token) throw wrong(`The gateway needs its token. Set TILLER_TOKEN, or give the whole address: ${EXAMPLE}.`);
  return { url: url.origin, token };
}

/** Makes sure that Tiller is at the address and takes the token. */
export async function greetGateway(gateway: GatewayAddress): Promise<RuntimeInfo> {
  const url = new URL(gateway.url);
  const signal = AbortSignal.timeout(GREETING_TIMEOUT_MS);
  const response = await request(gateway, { method: "GET", path: "/v1/info", signal }).catch((error: unknown) => {
    if (codeOf(error) === "unauthorized")
      throw wrong(`The gateway at ${url.host} refused the token. "tiller serve" prints a new one at each start.`);
    if (codeOf(error) === "forbidden")
      throw wrong(`${messageOf(error)} A forwarded port must have the same number at both ends.`);
    throw error;
  });
  const info = (await response.json().catch(() => null)) as RuntimeInfo | null;
  if (typeof info?.dataFolder !== "string") throw notTiller(url, response.status);
  return info;
}
