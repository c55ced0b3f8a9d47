const MAX_BASE64_CHARS = 5 * 1024 * 1024;
const SIGNATURES = {
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8/,
  "image/webp": /^RIFF/,
};

function problemOf(base64: string, declared?: unknown): string | undefined {
  if (base64.length > MAX_BASE64_CHARS) return "An image exceeds the maximum of 5 MB.";
  const start = Buffer.from(base64.slice(0, 16), "base64").toString("latin1");
  const [actual] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!actual) return "Could not process an image.";
  return declared && declared !== actual ? `An image was declared as ${declared}, but it is ${actual}.` : undefined;
}

/** Providers decode each image of a request. This finds them in the shapes of all five protocols. */
export function imageProblem(node: unknown): string | undefined {
  if (typeof node === "string") {
    const [label, declared] = /^data:(image\/\w+);base64,/.exec(node) ?? [];
    return label && problemOf(node.slice(label.length), declared);
  }
  if (typeof node !== "object" || node === null) return undefined;
  const { data, media_type, mimeType = media_type, role, images } = node as Record<string, unknown>;
  if (typeof data === "string" && mimeType) return problemOf(data, mimeType);
  const problems =
    role && Array.isArray(images) ? images.map((one) => problemOf(one)) : Object.values(node).map(imageProblem);
  return problems.find(Boolean);
}
