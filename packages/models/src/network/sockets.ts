import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { connect as connectTls, createSecureContext, getCACertificates, type SecureContext } from "node:tls";
import { bareHost, codeOf, messageOf, portOf } from "@tiller/protocol";
import { ProxyError } from "./errors.ts";

const UNKNOWN_ISSUER = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)|CERT_UNTRUSTED/;

async function reach(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw signal.aborted ? signal.reason : error;
  }
}

function lookupAmong(addresses: readonly string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const unknown = found.length ? null : Object.assign(new Error("The name has no address."), { code: "ENOTFOUND" });
  return (_host, _options, done) => process.nextTick(done, unknown, found);
}

/** With `pinned`, the name is not looked up, and only those addresses are tried. */
export function openTcp(url: URL, signal: AbortSignal, pinned?: readonly string[]): Promise<Socket> {
  const pinning = pinned && { lookup: lookupAmong(pinned), autoSelectFamily: true };
  // Keep-alive probes stop routers from forgetting a connection while the model thinks.
  const options = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 30_000 };
  return reach(connect({ host: bareHost(url), port: portOf(url), ...options, ...pinning }), "connect", signal);
}

function extraCertificates(path: string | undefined): string[] {
  try {
    return path ? [readFileSync(path, "utf8")] : [];
  } catch {
    // Node also goes on without a file that it cannot read, and the certificate's own error follows.
    return [];
  }
}

export type Secure = (open: () => Promise<Socket>, url: URL, signal: AbortSignal) => Promise<Socket>;

/** Adds verified TLS to a connection. The OS trust store is slow to read, so it waits for a certificate that needs it. */
export function createSecure(env: NodeJS.ProcessEnv): Secure {
  let widerTrust: SecureContext | undefined;

  return async function secure(open, url, signal): Promise<Socket> {
    const host = bareHost(url);
    const secureContext = widerTrust;
    // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot switch it off.
    const options = { host, servername: isIP(host) ? undefined : host, secureContext, rejectUnauthorized: true };
    try {
      return await reach(connectTls({ ...options, socket: await open() }), "secureConnect", signal);
    } catch (error) {
      if (secureContext || !UNKNOWN_ISSUER.test(codeOf(error) ?? "")) throw error;
      const known = [...getCACertificates("default"), ...getCACertificates("system")];
      widerTrust ??= createSecureContext({ ca: [...new Set(known), ...extraCertificates(env.NODE_EXTRA_CA_CERTS)] });
      return secure(open, url, signal);
    }
  };
}

export async function openProxy(proxy: URL, secure: Secure, signal: AbortSignal): Promise<Socket> {
  const open = (): Promise<Socket> => openTcp(proxy, signal);
  try {
    return await (proxy.protocol === "https:" ? secure(open, proxy, signal) : open());
  } catch (error) {
    throw proxyFailure(proxy, error);
  }
}

function proxyFailure(proxy: URL, cause: unknown): ProxyError {
  const why = codeOf(cause) ?? messageOf(cause);
  return new ProxyError(`The proxy at ${proxy.host} cannot be used (${why}). Check the proxy settings.`, { cause });
}

export function proxyRefusal(proxy: URL, url: URL, status: number | undefined): ProxyError {
  const what =
    status === 407
      ? `needs a user name and password that it accepts. Put them in ${url.protocol === "https:" ? "HTTPS" : "HTTP"}_PROXY.`
      : `did not connect to ${url.host} (status ${status}). Check the address, or add its host to NO_PROXY.`;
  return new ProxyError(`The proxy at ${proxy.host} ${what}`);
}

export function proxyHeaders({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  // Unlike decodeURIComponent, this lets a password hold a bare percent sign.
  const login = process.getBuiltinModule("node:querystring").unescape(`${username}:${password}`);
  return { "proxy-authorization": `Basic ${Buffer.from(login).toString("base64")}` };
}

/** Asks the proxy at the other end of the socket to pass it on to the server. The proxy looks the name up. */
export async function tunnel(socket: Socket, proxy: URL, url: URL, signal: AbortSignal): Promise<Socket> {
  const path = `${url.hostname}:${portOf(url)}`;
  const headers = { host: path, connection: "keep-alive", ...proxyHeaders(proxy) };
  const asking = request({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
  try {
    const [{ statusCode }] = await once(asking, "connect", { signal });
    if (statusCode < 200 || statusCode > 299) throw proxyRefusal(proxy, url, statusCode);
    return socket;
  } catch (error) {
    // Closing the socket fails the request once more.
    asking.on("error", () => {});
    socket.destroy();
    throw error instanceof ProxyError ? error : proxyFailure(proxy, signal.aborted ? signal.reason : error);
  }
}
