import type { DevTools } from "./devtools.ts";
import { unlessGone } from "./failure.ts";
import { type AxNode, type FrameContent, type Line, outline, shorten } from "./outline.ts";
import type { Refs } from "./refs.ts";
import { surveyFrames } from "./survey.ts";

const MAX_CHARS = 10_000;
const MAX_LINE_CHARS = 2000;
const MAX_INDENT = 6;
/** A ref, the indent and the line break. */
const LINE_OVERHEAD = 10;
/** What lies above has usually been read, so more of the room goes to what lies below. */
const ABOVE_WEIGHT = 8;

async function readFrames(devTools: DevTools): Promise<FrameContent | undefined> {
  const frames = await devTools.firstFrames();
  const trees = await Promise.all(
    frames.map(({ id, session }) =>
      devTools.send<{ nodes: AxNode[] }>("Accessibility.getFullAXTree", { frameId: id }, session).catch(unlessGone),
    ),
  );
  // After the trees, so that every value in them has been checked for being a password.
  const contents = (await surveyFrames(devTools, frames)).map(
    (survey): FrameContent => ({
      ...survey,
      nodes: trees[frames.indexOf(survey.frame)]?.nodes ?? [],
      frames: new Map(),
    }),
  );
  for (const content of contents) {
    const owner = await devTools.ownerOf(content.frame).catch(unlessGone);
    if (owner?.node) contents.find(({ frame }) => frame === owner.frame)?.frames.set(owner.node, content);
  }
  return contents.find(({ frame }) => !frame.parent);
}

/** The lines nearest to the viewport that fit. */
function nearest(lines: Line[]): Set<Line> {
  const cost = ({ distance }: Line): number => (distance < 0 ? -distance * ABOVE_WEIGHT : distance);
  let room = MAX_CHARS;
  const kept = new Set<Line>();
  for (const line of lines.toSorted((one, other) => cost(one) - cost(other))) {
    room -= line.text.length + LINE_OVERHEAD;
    if (room < 0) break;
    kept.add(line);
  }
  return kept;
}

function gap(left: Line[]): string {
  const screens = left.reduce((least, { distance }) => Math.min(least, Math.abs(distance)), Number.POSITIVE_INFINITY);
  const way = left.some(({ distance }) => distance < 0) ? -1 : 1;
  return `… ${left.length} lines left out (scroll with screens ${way * Math.max(1, Math.ceil(screens))})`;
}

/** The page's accessibility tree as indented text, with a ref before all that can be acted on. */
export async function snapshot(devTools: DevTools, refs: Refs, mask: (text: string) => string): Promise<string> {
  const content = await readFrames(devTools);
  const lines = content ? outline(content, mask) : [];
  for (const line of lines) if (line.isText) line.text = shorten(mask(line.text), MAX_LINE_CHARS);
  const kept = nearest(lines);
  const shown: string[] = [];
  let left: Line[] = [];
  for (const line of lines) {
    if (!kept.has(line)) {
      left.push(line);
      continue;
    }
    if (left.length) shown.push(gap(left));
    left = [];
    const ref = line.control ? `[${refs.nameOf(line.control.content.frame, line.control.node)}] ` : "";
    shown.push(`${" ".repeat(Math.min(line.depth, MAX_INDENT))}${ref}${line.text}`);
  }
  if (left.length) shown.push(gap(left));
  return shown.join("\n") || "(The page shows nothing.)";
}
