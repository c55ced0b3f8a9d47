import { type ReactNode, useMemo } from "react";
import { Group, Panel, Separator, usePanelRef } from "react-resizable-panels";
import { readChoice, saveChoice } from "../appearance/choices.ts";

interface Props {
  /** Its size is remembered under this name. */
  name: string;
  edge: "left" | "right" | "top" | "bottom";
  /** What lies at that edge, while it is open. */
  pane: ReactNode;
  handleLabel: string;
  /** A pane that starts in pixels keeps them as the window changes; one in percent keeps its share. */
  initial: `${number}px` | `${number}%`;
  min: number;
  max?: number;
  /** What the children need. */
  minRest: number | string;
  children: ReactNode;
}

/** Its children, with a resizable pane at one edge. They stay mounted whatever the pane does. */
export function Split({ name, edge, pane, handleLabel, initial, min, max, minRest, children }: Props): ReactNode {
  const panel = usePanelRef();
  const isOpen = Boolean(pane);
  const isInPixels = initial.endsWith("px");
  const size = useMemo(() => {
    const saved = isOpen ? readChoice(`size:${name}`) : undefined;
    return saved && /^\d+(px|%)$/.test(saved) ? saved : initial;
  }, [isOpen, name, initial]);

  function save(): void {
    const now = panel.current?.getSize();
    if (now)
      saveChoice(`size:${name}`, isInPixels ? `${Math.round(now.inPixels)}px` : `${Math.round(now.asPercentage)}%`);
  }

  const rest = (
    <Panel key="rest" id={`beside-${name}`} className="pane" minSize={isOpen ? minRest : 0}>
      {children}
    </Panel>
  );
  const parts = [
    <Panel
      key={name}
      id={`pane-${name}`}
      className="pane"
      panelRef={panel}
      defaultSize={size}
      minSize={min}
      maxSize={max}
      groupResizeBehavior={isInPixels ? "preserve-pixel-size" : "preserve-relative-size"}
    >
      {pane}
    </Panel>,
    <Separator key={`${name}-handle`} className="split-handle" aria-label={handleLabel} disableDoubleClick />,
    rest,
  ];
  return (
    <Group
      orientation={edge === "left" || edge === "right" ? "horizontal" : "vertical"}
      // The panel has its new size only once it has been drawn.
      onLayoutChanged={(_, { isUserInteraction }) => isUserInteraction && requestAnimationFrame(save)}
    >
      {isOpen ? (edge === "left" || edge === "top" ? parts : parts.reverse()) : [rest]}
    </Group>
  );
}
