import type { DevTools, Frame, NodeAt } from "./devtools.ts";
import { unlessGone } from "./failure.ts";

interface DomSnapshot {
  strings: string[];
  documents: {
    frameId: number;
    scrollOffsetY?: number;
    nodes: {
      backendNodeId: number[];
      nodeName: number[];
      inputValue?: { index: number[]; value: number[] };
      isClickable?: { index: number[] };
    };
    layout: { nodeIndex: number[]; bounds: number[][]; text: number[] };
  }[];
}

/** What the accessibility tree does not say about a frame's nodes. */
export interface Survey {
  frame: Frame;
  /** In screens: negative above the viewport, 0 in it, positive below. */
  distances: Map<number, number>;
  /** They have a listener for clicks, whatever their role. */
  clickable: Set<number>;
  /** Password fields that hold something. */
  filledPasswords: Set<number>;
  /** All that is laid out as text. */
  text: string;
}

const NOT_A_CONTROL = ["#document", "HTML", "BODY", "LABEL", "FORM"];

async function surveyFrame(devTools: DevTools, frame: Frame, dom: DomSnapshot): Promise<Survey | undefined> {
  const { strings } = dom;
  const document = dom.documents.find(({ frameId }) => strings[frameId] === frame.id);
  if (!document) return undefined;
  const { nodes, layout, scrollOffsetY = 0 } = document;
  const idAt = (index = -1): number => nodes.backendNodeId[index] ?? 0;
  const nameAt = (index: number): string => strings[nodes.nodeName[index] ?? -1] ?? "";

  const screen = layout.bounds[0]?.[3] || 1;
  const distances = new Map<number, number>();
  layout.bounds.forEach(([, y = 0, , height = 0], row) => {
    const top = (y - scrollOffsetY) / screen;
    distances.set(idAt(layout.nodeIndex[row]), top > 1 ? top - 1 : Math.min(0, top + height / screen));
  });

  const { index: inputs = [], value: values = [] } = nodes.inputValue ?? {};
  const filled = inputs.filter((_, row) => strings[values[row] ?? -1]).map((index) => idAt(index));
  const shown = filled.filter((node) => distances.has(node));
  // A field that cannot be asked counts as one.
  const ask = async (at: NodeAt): Promise<boolean> =>
    (await devTools.inspect(at, "isPassword").catch(unlessGone)) ?? true;
  const answers = await Promise.all(shown.map((node) => ask({ frame, node })));
  return {
    frame,
    distances,
    clickable: new Set(nodes.isClickable?.index.filter((index) => !NOT_A_CONTROL.includes(nameAt(index))).map(idAt)),
    filledPasswords: new Set(shown.filter((_, row) => answers[row])),
    text: [
      ...layout.text,
      ...values.filter((_, row) => !answers[shown.indexOf(idAt(inputs[row]))] && distances.has(idAt(inputs[row]))),
    ]
      .map((index) => strings[index] ?? "")
      .join(""),
  };
}

/** Covers shadow trees, also closed ones. A frame that goes meanwhile is left out. */
export async function surveyFrames(devTools: DevTools, frames: Frame[]): Promise<Survey[]> {
  const surveys = [...Map.groupBy(frames, ({ session }) => session)].map(async ([session, together]) => {
    const dom = await devTools
      .send<DomSnapshot>("DOMSnapshot.captureSnapshot", { computedStyles: [] }, session)
      .catch(unlessGone);
    return dom ? Promise.all(together.map((frame) => surveyFrame(devTools, frame, dom))) : [];
  });
  return (await Promise.all(surveys)).flat().filter((survey) => survey !== undefined);
}
