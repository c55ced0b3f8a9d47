import { nativeImage } from "electron";
import type { DevTools, NodeAt } from "./devtools.ts";
import { BrowserFailure } from "./failure.ts";
import { type Survey, surveyFrames } from "./survey.ts";

const MAX_SIDE = 1280;
const JPEG_QUALITY = 80;

function passwordFields(surveys: Survey[]): NodeAt[] {
  return surveys.flatMap(({ frame, filledPasswords }) => [...filledPasswords].map((node) => ({ frame, node })));
}

/** What is in view, as a JPEG in base64, without the password fields that hold something. */
export async function screenshot(
  devTools: DevTools,
  mask: (text: string) => string,
): Promise<{ base64: string; hidden: number }> {
  const survey = async (): Promise<Survey[]> => surveyFrames(devTools, await devTools.frames());
  const fields = passwordFields(await survey());
  let png: { data: string };
  try {
    await Promise.all(fields.map((field) => devTools.inspect(field, "cover")));
    // A frame in another process paints in its own time.
    await Promise.all(fields.map(({ frame }) => devTools.inspect({ frame }, "quiet")));
    png = await devTools.send("Page.captureScreenshot", { optimizeForSpeed: true });
  } finally {
    await Promise.allSettled(fields.map((field) => devTools.inspect(field, "uncover")));
  }

  const after = await survey();
  const wasCovered = ({ frame, node }: NodeAt): boolean =>
    fields.some((field) => field.frame.id === frame.id && field.node === node);
  if (!passwordFields(after).every(wasCovered) || after.some(({ text }) => mask(text) !== text))
    throw new BrowserFailure(
      "blocked",
      "No screenshot was taken, as the page shows a password. Use the action snapshot.",
    );

  const image = nativeImage.createFromBuffer(Buffer.from(png.data, "base64"));
  const { width, height } = image.getSize();
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  const jpeg = image.resize({ width: Math.round(width * scale) }).toJPEG(JPEG_QUALITY);
  return { base64: jpeg.toString("base64"), hidden: fields.length };
}
