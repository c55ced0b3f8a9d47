import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium, type Locator, type Page, expect as quickExpect } from "@playwright/test";
import { execa } from "execa";
import { sandboxArguments } from "../../apps/desktop/test/electron.ts";
import { messageOf } from "../../packages/protocol/src/index.ts";
import type { Site } from "./site.ts";

const WAIT_MS = 30_000;
export const expect = quickExpect.configure({ timeout: WAIT_MS });
/** The single exe unpacks itself first. */
const START_MS = 180_000;

export interface AppWindow extends AsyncDisposable {
  browser: Browser;
  page: Page;
  conversation: Locator;
  approval: Locator;
  button(name: string): Locator;
  send(text: string): Promise<void>;
  /** Quits as the menu does, and gives the exit status. */
  quit(): Promise<number | undefined>;
}

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** Waits for the interface's title. Playwright can lose a page that it joins in the middle of its first load. */
async function connect(port: number, hasEnded: () => boolean): Promise<Browser> {
  const address = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + START_MS;
  while (!hasEnded() && Date.now() < deadline) {
    const pages = await fetch(`${address}/json/list`).then(
      (response) => response.json() as Promise<{ title: string; url: string }[]>,
      () => [],
    );
    if (pages.some(({ title, url }) => url.startsWith("http") && title.includes("Tiller")))
      return chromium.connectOverCDP(address);
    await setTimeout(200);
  }
  throw new Error("The app showed no interface.");
}

/** Drives the app over a DevTools port. Playwright's own launcher reads stderr, which the single exe does not pass on. */
export async function openWindow({ executable, env, workspace, scratch }: Site): Promise<AppWindow> {
  const port = await freePort();
  const args = [`--remote-debugging-port=${port}`, "--lang=en-US", "--workspace", workspace.path];
  const options = { env, extendEnv: false, cwd: scratch.path, all: true, reject: false } as const;
  const app = execa(executable, [...args, ...sandboxArguments()], options);
  let hasEnded = false;
  const ended = app.finally(() => {
    hasEnded = true;
  });
  async function stop(): Promise<string> {
    app.kill();
    const { all, shortMessage } = await ended;
    return all || (shortMessage ?? "");
  }

  try {
    const browser = await connect(port, () => hasEnded);
    const [page] = browser.contexts().flatMap((context) => context.pages());
    if (!page) throw new Error("The window closed at once.");
    page.setDefaultTimeout(WAIT_MS);
    const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
    const composer = page.getByRole("textbox", { name: "Message", exact: true });
    await composer.waitFor();
    return {
      browser,
      page,
      button,
      conversation: page.getByRole("region", { name: "Conversation" }),
      approval: page.getByRole("region", { name: "Approval" }),
      async send(text) {
        await button("Stop").waitFor({ state: "hidden" });
        await composer.fill(text);
        await button("Send").click();
      },
      async quit() {
        await button("Stop").waitFor({ state: "hidden" });
        // The app is gone before it can answer.
        (await browser.newBrowserCDPSession()).send("Browser.close").catch(() => {});
        await expect.poll(() => hasEnded).toBe(true);
        return (await ended).exitCode;
      },
      [Symbol.asyncDispose]: async () => void (await stop()),
    };
  } catch (cause) {
    throw new Error(`${messageOf(cause)}\nThe app printed:\n${await stop()}`, { cause });
  }
}
