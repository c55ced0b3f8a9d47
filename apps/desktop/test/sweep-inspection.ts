import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { findLayoutFaults } from "./sweep-detector.ts";

const HEIGHT = 860;
/** A folder for a picture of every screen, to look through by eye. */
const PICTURES = process.env.SWEEP_PICTURES;

/** Looks at the window as it is, and notes each fault with the places where it was seen. */
export function inspect({ page, electron }) {
  const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
  const themes = ["dark", "light"];
  const found = new Map();
  const note = (faults, place) => {
    for (const fault of faults) found.set(fault, [...(found.get(fault) ?? []), place]);
  };
  const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

  async function picture(name) {
    await painted();
    const png = await electron.evaluate(async ({ BrowserWindow }) =>
      (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString("base64"),
    );
    mkdirSync(PICTURES, { recursive: true });
    writeFileSync(join(PICTURES, `${name.replace(/\W+/g, "-")}.png`), png, "base64");
  }

  /** A panel takes a frame or two to fit a new size, so only what stays counts. */
  async function layoutFaults(looksLeft = 3) {
    const faults = await page.evaluate(findLayoutFaults);
    if (faults.length === 0 || looksLeft === 0) return faults;
    await painted();
    return layoutFaults(looksLeft - 1);
  }

  async function violations(runOnly) {
    // The CSP refuses a script element, but not the debugger.
    if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axeSource};0`);
    return page.evaluate(async (runOnly) => {
      const root = [...document.querySelectorAll("dialog[open], [role=menu]")].at(-1) ?? document;
      const { violations } = await window.axe.run(root, { runOnly, preload: false, resultTypes: ["violations"] });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
        );
    }, runOnly);
  }

  async function layout(place) {
    note(await layoutFaults(), place);
    if (PICTURES) await picture(place);
  }

  async function inThemes(place, look) {
    // Starting with the one that is on saves painting the whole window again.
    for (const [index, theme] of themes.reverse().entries()) {
      await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
      await look(`${place}, ${theme}`, index === 0);
    }
  }

  return {
    layoutFaults,
    violations,
    layout,
    inThemes,
    /** Layout and all of axe's rules. A theme changes only colours, so the second needs only the rule for those. */
    screen: (name) =>
      inThemes(name, async (place, isFirst) => {
        await layout(place);
        note(await violations(isFirst ? undefined : ["color-contrast"]), place);
      }),
    async resize(width, zoom = 100) {
      await electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, HEIGHT],
      );
      await page.evaluate((zoom) => window.tiller.saveChoice("zoom", String(zoom)), zoom);
      await page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 2, (width * 100) / zoom);
      await painted();
    },
    painted,
    report: () => [...found].map(([fault, places]) => `${fault} (${places.length}×: ${places.slice(0, 3).join("; ")})`),
  };
}
