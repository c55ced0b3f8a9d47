/** Providers scale down to about this, and Anthropic refuses more once a chat holds many images. */
const MAX_SIDE = 2000;
/** Each step sends the image again. */
const MAX_PNG_BYTES = 1_000_000;
const JPEG_QUALITY = 0.85;

export function isPicture({ type }: Blob): boolean {
  return type.startsWith("image/") && type !== "image/svg+xml";
}

/** As a PNG or a JPEG, which every provider takes. Drawing a photo anew also turns it upright and drops its location. */
export async function downscale(image: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(image);
  try {
    const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
    if (scale === 1 && image.type === "image/png" && image.size <= MAX_PNG_BYTES) return image;
    const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
    const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("There is no canvas to draw on.");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const png = image.type === "image/jpeg" ? undefined : await canvas.convertToBlob();
    if (png && png.size <= MAX_PNG_BYTES) return png;
    // In a JPEG, what is transparent would turn black.
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  } finally {
    bitmap.close();
  }
}
