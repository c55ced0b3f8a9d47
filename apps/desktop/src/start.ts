import { copyFileSync, existsSync, mkdirSync, watchFile } from "node:fs";
import { join } from "node:path";
import { type GatewayAddress, greetGateway } from "@tiller/client";
import { startGateway } from "@tiller/gateway";
import { codeOf, messageOf, TillerError } from "@tiller/protocol";
import { whyUnwritable } from "@tiller/runtime/data-choice";
import { builtInFolder, dataFolder, findInstallation } from "@tiller/runtime/folders";
import { app, type BrowserWindow, dialog, Menu } from "electron";
import { serveBridge } from "./bridge.ts";
import type { BuiltInBrowser } from "./browser/built-in-browser.ts";
import { launchFlags } from "./launch-flags.ts";
import { createNativeFrame } from "./native-frame.ts";
import { SavedTexts } from "./saved-texts.ts";
import { claimProfile, standInFolder } from "./single-instance.ts";
import { createWindow, raise } from "./window.ts";

type Gateway = Awaited<ReturnType<typeof startGateway>>;
type GetBrowser = () => Promise<BuiltInBrowser>;
type Saved = Record<"drafts" | "choices", SavedTexts>;

const dist = join(builtInFolder(), "dist");

/** The window of another gateway has a folder of its own, so that it opens beside the app and sees none of its drafts. */
function gatewayUserData(own: string, { url }: GatewayAddress): string {
  const folder = join(own, "gateways", new URL(url).port || "80");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // It starts with the app's theme and language.
  const [from, to] = [join(own, "choices.json"), join(folder, "choices.json")];
  if (existsSync(from) && !existsSync(to)) copyFileSync(from, to);
  return folder;
}

function hostGateway(workspace: string | undefined, browser: Promise<GetBrowser>): Promise<Gateway> {
  return startGateway({
    port: 0,
    uiFolder: join(dist, "ui"),
    runtime: {
      command: process.execPath,
      args: [join(dist, "runtime.js"), ...(workspace === undefined ? [] : ["--workspace", workspace])],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
      cwd: process.cwd(),
    },
    startBrowser: () => browser.then((get) => get()).then(({ serve }) => serve()),
  });
}

/** No page is loaded from an address that is not Tiller's. The gateway outlives the window. */
async function joinGateway(address: GatewayAddress): Promise<Gateway> {
  await greetGateway(address).catch((cause: unknown) => {
    // For any other failure, `npm start` would serve a browser instead.
    throw new TillerError("invalid_config", messageOf(cause), { cause });
  });
  return { ...address, close: async () => {} };
}

function openSaved(name: keyof Saved): SavedTexts {
  return new SavedTexts(join(app.getPath("userData"), `${name}.json`));
}

/** Holds the exit back until the runtime, and every command that it runs, has ended. */
function closeOnQuit(starting: Promise<Gateway>, saved: Saved): void {
  let isClosing = false;
  app.on("will-quit", (event) => {
    event.preventDefault();
    for (const texts of Object.values(saved)) texts.flush();
    if (isClosing) return;
    isClosing = true;
    starting
      .then((gateway) => gateway.close())
      .catch((error: unknown) => console.error(messageOf(error)))
      .finally(() => app.exit());
  });
}

function reloadOnRebuild(window: BrowserWindow): void {
  // Polled, because a rebuild replaces the folder that a watcher would be attached to.
  watchFile(join(dist, "ui", "index.html"), { interval: 200, persistent: false }, ({ size }) => {
    if (size > 0 && !window.isDestroyed()) window.webContents.reloadIgnoringCache();
  });
}

/** Loaded at first use, by the panel or by the agent. */
function lazyBrowser(window: BrowserWindow, gatewayUrl: string): GetBrowser {
  let loading: Promise<BuiltInBrowser> | undefined;
  return () => {
    loading ??= import("./browser/built-in-browser.ts").then(({ createBrowser }) =>
      createBrowser({ window, gatewayUrl, dist, dataFolder: app.getPath("userData") }),
    );
    return loading;
  };
}

/** `offer` hands the built-in browser to the app's own gateway. Without it there is no such browser. */
async function openWindow(
  starting: Promise<Gateway>,
  saved: Saved,
  offer: ((browser: GetBrowser) => void) | undefined,
): Promise<void> {
  // Electron installs signal handlers of its own while it starts, so these come after it.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => app.quit());
  const window = createWindow(dist, saved.choices, offer !== undefined);
  const frame = createNativeFrame(window, saved.choices);
  app.on("second-instance", () => raise(window));
  let isClosing = false;
  window.once("close", () => {
    isClosing = true;
  });

  const { url, token } = await starting;
  if (window.isDestroyed()) return;
  const browser = offer && lazyBrowser(window, url);
  if (browser) offer?.(browser);
  serveBridge(window, new URL(url).origin, { ...saved, frame, browser });
  const address = new URL(`/#token=${encodeURIComponent(token)}`, url).href;
  await window.loadURL(address).catch((error: unknown) => {
    // Closing or reloading the window while it loads is not a failure. Chromium's own message would show the token.
    const isWanted = !isClosing && !window.isDestroyed();
    if (isWanted && codeOf(error) !== "ERR_ABORTED") throw new Error(`${url} did not load (${codeOf(error)}).`);
  });
  if (window.isDestroyed()) return;
  window.webContents.on("render-process-gone", (_, { reason }) => {
    if (reason === "crashed" || reason === "oom") window.webContents.reload();
  });
  if (process.env.TILLER_DEV === "1") reloadOnRebuild(window);
}

function leaveToFirst(): void {
  console.error("Tiller is already open.");
  app.exit();
}

/** Chromium needs a profile even to ask, so it gets a stand-in until there is a data folder. */
async function askForDataFolder(home: string, refused: string): Promise<void> {
  if (!claimProfile(standInFolder(home))) return leaveToFirst();
  const { chooseDataFolder } = await import("./data-folder/read-only-choice.ts");
  if (!(await chooseDataFolder(home, refused))) return app.exit();
  app.releaseSingleInstanceLock();
  await start();
}

async function start(): Promise<void> {
  const installation = findInstallation(process.env);
  const data = dataFolder(process.env);
  app.setName("Tiller");
  // Windows shows no notification for an app that has no such id.
  if (process.platform === "win32") app.setAppUserModelId(installation?.original ?? process.execPath);
  if (installation?.home && !process.env.TILLER_HOME && whyUnwritable(data))
    return askForDataFolder(installation.home, data);

  const userData = join(data, "window");
  mkdirSync(userData, { recursive: true, mode: 0o700 });
  // Wrong flags are reported with this profile's language.
  app.setPath("userData", userData);
  const { workspace, gateway } = launchFlags();
  // The lock goes by the profile, so there is one instance for each data folder.
  if (!claimProfile(gateway ? gatewayUserData(userData, gateway) : userData)) return leaveToFirst();

  const browser = Promise.withResolvers<GetBrowser>();
  // The runtime starts while Chromium does.
  const starting = gateway ? joinGateway(gateway) : hostGateway(workspace, browser.promise);
  const offer = gateway ? undefined : browser.resolve;
  const saved = { drafts: openSaved("drafts"), choices: openSaved("choices") };
  closeOnQuit(starting, saved);
  // Or Electron builds a menu of its own, which the window then replaces.
  Menu.setApplicationMenu(null);
  app.on("window-all-closed", () => app.quit());
  await Promise.all([starting, app.whenReady().then(() => openWindow(starting, saved, offer))]);
}

async function fail(error: unknown): Promise<void> {
  console.error(messageOf(error));
  await app.whenReady();
  dialog.showErrorBox(openSaved("choices").get("start-failed") ?? "Tiller could not start", messageOf(error));
  app.exit(codeOf(error) === "invalid_config" ? 2 : 1);
}

export function startApp(): void {
  start().catch(fail);
}
