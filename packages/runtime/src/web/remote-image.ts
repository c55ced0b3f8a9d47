import { type InspectorResults, TillerError } from "@tiller/protocol";
import { formatOf } from "@tiller/tools";
import { flawOf, follow, looksPrivate, type Network, ToolError } from "@tiller/tools/web";

const LIMITS = { maxBytes: 8 * 1024 * 1024, maxSeconds: 30 };

/** For the user's click. It reaches a private address only if that is the one they saw, never by a redirect or a public name. */
export async function remoteImage(address: string, network: Network): Promise<InspectorResults["images.fetch"]> {
  const url = URL.parse(address);
  const flaw = url ? flawOf(url) : "it is not a web address";
  if (!url || flaw) throw new TillerError("invalid_request", `That address cannot be used: ${flaw}.`);
  const allowed = {
    kind: "fetch",
    url: url.href,
    origin: url.origin,
    given: true,
    private: looksPrivate(url),
  } as const;
  const signal = AbortSignal.timeout(LIMITS.maxSeconds * 1000);
  const asksForImage: Network = {
    ...network,
    send: (request) => network.send({ ...request, headers: { accept: "image/png, image/jpeg, image/*" } }, signal),
  };
  const { body } = await follow(allowed, LIMITS, asksForImage, signal).catch((error: unknown) => {
    if (!(error instanceof ToolError) && !signal.aborted) throw error;
    // The advice about web_fetch is for a model.
    const why = error instanceof ToolError ? error.message.replace(/ Calling web_fetch .*/, "") : undefined;
    throw new TillerError("invalid_request", why ?? `The server took more than ${LIMITS.maxSeconds} seconds.`);
  });
  const format = formatOf(body);
  if (format?.kind !== "image") throw new TillerError("invalid_request", "It is not a PNG, JPEG, GIF or WebP image.");
  return { mediaType: format.mediaType, base64: body.toString("base64") };
}
