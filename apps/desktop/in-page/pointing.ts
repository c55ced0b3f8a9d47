import type { Point } from "../src/browser/inspector.ts";

const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
] as const;

const CONTROLS = "a[href], button, input, select, textarea, iframe, [role=button], [role=link]";

/** A click there must reach the element, and not another control that lies inside it. */
function isHit(element: Element, { x, y }: Point): boolean {
  const top = (element.getRootNode() as Document | ShadowRoot).elementFromPoint(x, y);
  for (let node: Node | null = top; node; ) {
    if (node === element || (node instanceof HTMLLabelElement && node.control === element)) return true;
    if (node instanceof Element && node.matches(CONTROLS)) return false;
    node = node instanceof ShadowRoot ? node.host : ((node as Element).assignedSlot ?? node.parentNode);
  }
  // Text that is slotted into a component's button is reported as the component.
  return top !== null && top === (element.getRootNode() as ShadowRoot).host;
}

export function clickPoint(element: Element): Point | null {
  const shapes = [element, ...((element as HTMLInputElement).labels ?? [])].flatMap((part) => [
    ...part.getClientRects(),
  ]);
  for (const shape of shapes) {
    const [left, top] = [Math.max(shape.left, 0), Math.max(shape.top, 0)];
    const [width, height] = [Math.min(shape.right, innerWidth) - left, Math.min(shape.bottom, innerHeight) - top];
    if (width < 1 || height < 1) continue;
    const points = SPOTS.map(([across, down]) => ({ x: left + width * across, y: top + height * down }));
    const point = points.find((spot) => isHit(element, spot));
    if (point) return point;
  }
  return null;
}

export function throughFrame(frame: HTMLElement, inner: Point): Point | null {
  const { left, top, width } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = width / frame.offsetWidth;
  const point = {
    x: left + (frame.clientLeft + Number.parseFloat(paddingLeft) + inner.x) * scale,
    y: top + (frame.clientTop + Number.parseFloat(paddingTop) + inner.y) * scale,
  };
  return isHit(frame, point) ? point : null;
}
