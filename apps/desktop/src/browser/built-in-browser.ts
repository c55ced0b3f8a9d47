import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserEndpoint } from "@tiller/protocol";
import type { BrowserWindow } from "electron";
import { Driver } from "./driver.ts";
import { History } from "./history.ts";
import { Pages } from "./pages.ts";
import { createPanel, type Panel } from "./panel.ts";
import { Partition } from "./partition.ts";
import { Passwords } from "./passwords.ts";

interface Options {
  window: BrowserWindow;
  gatewayUrl: string;
  dist: string;
  dataFolder: string;
}

export interface BuiltInBrowser {
  panel: Panel;
  /** Starts the agent's MCP server, unless it is running. */
  serve(): Promise<BrowserEndpoint>;
}

export function createBrowser({ window, gatewayUrl, dist, dataFolder }: Options): BuiltInBrowser {
  const history = new History(join(dataFolder, "browser-history.json"));
  const partition: Partition = new Partition((id) => pages.withContents(id));
  partition.closedPorts.add(new URL(gatewayUrl).port);
  const script = readFileSync(join(dist, "in-page.js"), "utf8");
  const pages = new Pages(window, { session: partition.session, script, passwords: new Passwords() }, history);
  window.on("closed", () => {
    pages.closeAll();
    history.save();
    // The app exits without Chromium's own shutdown, which would do this.
    partition.session.flushStorageData();
    partition.session.cookies.flushStore().catch(() => {});
  });

  let serving: Promise<BrowserEndpoint> | undefined;
  async function start(): Promise<BrowserEndpoint> {
    const { serveMcp } = await import("./mcp-server.ts");
    const endpoint = await serveMcp(new Driver(pages));
    partition.closedPorts.add(new URL(endpoint.url).port);
    return endpoint;
  }
  return { panel: createPanel(pages, partition, history), serve: () => (serving ??= start()) };
}
