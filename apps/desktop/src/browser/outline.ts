import type { Survey } from "./survey.ts";

export interface AxNode {
  nodeId: string;
  ignored: boolean;
  role?: { value?: string };
  name?: { value?: string };
  value?: { value?: unknown };
  properties?: { name: string; value: { value?: unknown } }[];
  childIds?: string[];
  backendDOMNodeId?: number;
}

export interface FrameContent extends Survey {
  nodes: AxNode[];
  /** By the node of the iframe that holds each. */
  frames: Map<number, FrameContent>;
}

export interface Line {
  depth: number;
  text: string;
  /** As in `Survey`. */
  distance: number;
  /** What the line's ref would name. */
  control?: { content: FrameContent; node: number };
  isText?: boolean;
}

const FIELDS = /^(textbox|searchbox|combobox|spinbutton|slider|Date|DateTime|InputTime|ColorWell)$/;
const CONTROLS = /^(button|link|checkbox|radio|switch|tab|option|listbox|treeitem|menuitem\w*|DisclosureTriangle\w*)$/;
const GROUPS = /^(heading|dialog|alertdialog|alert|navigation|main|form|table|grid|menu|tablist|radiogroup|Iframe)$/;
const INLINE = /^(strong|emphasis|code|mark|time|superscript|subscript|insertion|deletion|Abbr|none)$/;
const SKIPPED = /^(InlineTextBox|ListMarker|LineBreak)$/;
const CELLS = /^(cell|gridcell|columnheader|rowheader|LayoutTableCell)$/;
const STATES = ["checked", "pressed", "selected", "expanded", "disabled", "required", "readonly", "invalid"];
const MAX_NAME_CHARS = 120;
const MAX_VALUE_CHARS = 500;
const MAX_OPTIONS = 40;
const MAX_NESTING = 600;

export function shorten(text: string, max: number): string {
  const plain = text.replace(/\s+/g, " ").trim();
  return plain.length > max ? `${plain.slice(0, max).toWellFormed()}…` : plain;
}

function propertyOf({ properties }: AxNode, wanted: string): unknown {
  return properties?.find(({ name }) => name === wanted)?.value.value;
}

/** A frame as lines of text. `mask` comes before any cut, which could leave half of a password. */
export function outline(content: FrameContent, mask: (text: string) => string, depth = 0, offset = 0): Line[] {
  const byId = new Map(content.nodes.map((node) => [node.nodeId, node]));
  const childrenOf = ({ childIds = [] }: AxNode): AxNode[] => childIds.flatMap((id) => byId.get(id) ?? []);
  const quote = (text: unknown, max: number): string => JSON.stringify(shorten(mask(String(text)), max));
  const origin = URL.parse(content.frame.url)?.origin;
  const lines: Line[] = [];
  /** The line that inline text is added to. */
  let running: Line | undefined;

  function optionsOf(node: AxNode): string[] {
    if (/option$/i.test(node.role?.value ?? "")) return [quote(node.name?.value ?? "", MAX_NAME_CHARS)];
    return childrenOf(node).flatMap(optionsOf);
  }

  function describe(node: AxNode, role: string): string {
    const parts = [role.toLowerCase(), node.name?.value?.trim() && quote(node.name.value, MAX_NAME_CHARS)];
    const value = node.value?.value;
    if (content.filledPasswords.has(node.backendDOMNodeId ?? 0)) parts.push("(password, filled in)");
    else if (value !== undefined && value !== "") parts.push(`= ${quote(value, MAX_VALUE_CHARS)}`);
    parts.push(...STATES.filter((state) => String(propertyOf(node, state)) === "true"));
    const url = role === "link" && URL.parse(mask(String(propertyOf(node, "url"))));
    if (url)
      parts.push(`→ ${shorten(url.origin === origin ? url.href.slice(origin.length) : url.href, MAX_NAME_CHARS)}`);
    const options = role === "combobox" ? optionsOf(node) : [];
    const more = options.length > MAX_OPTIONS ? ` and ${options.length - MAX_OPTIONS} more` : "";
    if (options.length) parts.push(`options: ${options.slice(0, MAX_OPTIONS).join(", ")}${more}`);
    return parts.filter(Boolean).join(" ");
  }

  function addText(text: string, at: Omit<Line, "text">): void {
    if (running) running.text += text;
    else if (text.trim()) {
      running = { ...at, text, isText: true };
      lines.push(running);
    }
  }

  function visit(node: AxNode, level: number, around: number, said: string, nesting: number, inCell: boolean): void {
    const id = node.backendDOMNodeId ?? 0;
    const role = node.ignored ? "none" : (node.role?.value ?? "none");
    const name = node.name?.value ?? "";
    const own = content.distances.get(id);
    const at = { depth: level, distance: own === undefined ? around : offset || own };
    if (SKIPPED.test(role) || nesting > MAX_NESTING) {
      if (role === "LineBreak") running = undefined;
      return;
    }
    if (role === "StaticText") {
      if (!name.trim() || !said.includes(name.trim())) addText(name, at);
      return;
    }

    const isField = FIELDS.test(role) || content.filledPasswords.has(id) || Boolean(propertyOf(node, "editable"));
    const isClickable = !node.ignored && content.clickable.has(id) && !said;
    const isControl = isField || CONTROLS.test(role) || isClickable;
    const inner = content.frames.get(id);
    const hasLine = isControl || inner || GROUPS.test(role) || (role === "image" && name && !said.includes(name));
    const isCell = CELLS.test(role);
    const breaks = hasLine || !(INLINE.test(role) || isCell || inCell);
    if (breaks) running = undefined;
    else if (isCell && running) running.text += " | ";
    if (hasLine) {
      const text = describe(node, role === "generic" ? (isField ? "textbox" : "clickable") : role);
      lines.push({ ...at, text, ...(isControl && id && { control: { content, node: id } }) });
    }
    if (inner) lines.push(...outline(inner, mask, level + 1, at.distance));
    // The inside of a field is its value over again.
    if (!isField) {
      const covered = hasLine ? (name.length > MAX_NAME_CHARS || !(isControl || role === "heading") ? "" : name) : said;
      for (const child of childrenOf(node))
        visit(
          child,
          level + (hasLine ? 1 : 0),
          at.distance,
          covered,
          nesting + 1,
          isCell || (inCell && !/row$/i.test(role) && !hasLine),
        );
    }
    if (breaks) running = undefined;
  }

  const [root] = content.nodes;
  for (const child of root ? childrenOf(root) : []) visit(child, depth, offset, "", 0, false);
  return lines;
}
