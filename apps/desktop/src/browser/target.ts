import type { BrowserAction } from "@tiller/protocol";
import type { NodeAt } from "./devtools.ts";
import { BrowserFailure, unlessGone } from "./failure.ts";
import type { ElementFacts } from "./inspector.ts";
import { type AxNode, shorten } from "./outline.ts";
import type { Page } from "./page.ts";

export interface Target extends NodeAt {
  kind: ElementFacts["kind"];
  /** For the approval: what it is, and where it leads. */
  description: string;
}

const MAX_NAME_CHARS = 200;
const PASSWORD =
  "Refused: that is a password field, and Tiller never types into one. Ask the user to take over the browser, enter it and hand back.";

function checkSuits({ action, text = "" }: BrowserAction, { kind, isDisabled }: ElementFacts): void {
  const refuse = (why: string): never => {
    throw new BrowserFailure("invalid_arguments", why);
  };
  if (action === "scroll") return;
  if (kind === "password" && action !== "click") throw new BrowserFailure("blocked", PASSWORD);
  if (kind === "file") throw new BrowserFailure("blocked", "The built-in browser does not upload files.");
  if (isDisabled) throw new BrowserFailure("blocked", "That element is disabled.");
  if (kind === "select" && action !== "select") refuse("That is a list. Use select, with the option as text.");
  if (action === "select" && kind !== "select") refuse("That is not a native list. Click it, then click the option.");
  if (action === "type" && kind === "other") refuse("That element does not take text.");
  if (action === "type" && (kind === "text" ? /[^\P{Cc}\n\t]/u : /\p{Cc}/u).test(text))
    refuse(
      "The text holds a line break or a control character that this field does not take. To press Enter, set submit.",
    );
}

async function nameOf({ devTools }: Page, { frame, node }: NodeAt): Promise<{ role: string; name: string }> {
  const { nodes } = await devTools.send<{ nodes: AxNode[] }>(
    "Accessibility.queryAXTree",
    { backendNodeId: node },
    frame.session,
  );
  const own = nodes.find(({ backendDOMNodeId }) => backendDOMNodeId === node);
  const role = own?.role?.value?.toLowerCase() ?? "generic";
  const isField = own?.properties?.some(({ name }) => name === "editable");
  const texts = nodes.filter((inner) => inner.role?.value === "StaticText").map(({ name }) => name?.value);
  // The text inside a field is its value, and no name.
  const hasField = isField || nodes.some(({ properties }) => properties?.some(({ name }) => name === "editable"));
  return { role: role === "generic" ? "element" : role, name: own?.name?.value || (hasField ? "" : texts.join(" ")) };
}

/** The element that an action's ref names, if the action can be done to it. */
export async function findTarget(page: Page, action: BrowserAction): Promise<Target> {
  const at = page.refs.find(action.ref ?? "", await page.devTools.frames());
  const facts = at && (await page.devTools.inspect(at, "facts").catch(unlessGone));
  if (!at || !facts) throw new BrowserFailure("stale", "No element on the page has that ref now. Take a snapshot.");
  checkSuits(action, facts);

  const { role, name } = await nameOf(page, at);
  const originOf = (url = ""): string | undefined => URL.parse(url)?.origin;
  const elsewhere = (url?: string): boolean => ![undefined, "null", originOf(page.url)].includes(originOf(url));
  const details = [
    facts.link && `leads to ${facts.link}`,
    elsewhere(at.frame.url) && `in a frame from ${originOf(at.frame.url)}`,
    elsewhere(facts.form) && `its form goes to ${originOf(facts.form)}`,
  ].filter(Boolean);
  const label = `${role} ${JSON.stringify(shorten(page.mask(name), MAX_NAME_CHARS))}`;
  return {
    ...at,
    kind: facts.kind,
    description: page.mask(details.length ? `${label} (${details.join(", ")})` : label),
  };
}
