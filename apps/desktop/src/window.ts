import { join } from "node:path";
import { messageOf } from "@tiller/protocol";
import { app, BrowserWindow, nativeTheme, screen, shell, type WebContents } from "electron";
import { applySpelling, applyTheme, surfaceColor, zoomFactor } from "./appearance.ts";
import { OWN_GATEWAY_SWITCH } from "./channels.ts";
import { placeWindow } from "./placement.ts";
import type { SavedTexts } from "./saved-texts.ts";

const EXTERNAL_PROTOCOLS = ["http:", "https:", "mailto:"];
const PERMISSIONS = ["clipboard-sanitized-write", "notifications"];

function confine(contents: WebContents): void {
  contents.on("will-frame-navigate", (event) => {
    const isReload = event.isMainFrame && event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
  contents.on("will-redirect", (event) => event.preventDefault());
  contents.setWindowOpenHandler(({ url }) => {
    if (EXTERNAL_PROTOCOLS.includes(URL.parse(url)?.protocol ?? ""))
      shell.openExternal(url).catch((error: unknown) => console.error(`A link did not open: ${messageOf(error)}`));
    return { action: "deny" };
  });

  const { session } = contents;
  const isGranted = (permission: string): boolean => PERMISSIONS.includes(permission);
  session.setPermissionRequestHandler((_, permission, answer) => answer(isGranted(permission)));
  session.setPermissionCheckHandler((_, permission) => isGranted(permission));
  session.on("will-download", (event) => event.preventDefault());
}

function rememberPlacement(window: BrowserWindow, choices: SavedTexts): void {
  function save(): void {
    if (window.isMinimized() || window.isFullScreen()) return;
    choices.set("placement", JSON.stringify({ ...window.getNormalBounds(), isMaximized: window.isMaximized() }));
  }
  window.on("resize", save).on("move", save).on("close", save);
}

export function raise(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}

export function createWindow(dist: string, choices: SavedTexts, hasOwnGateway: boolean): BrowserWindow {
  applyTheme(choices);
  const icon = join(dist, "ui", "icon.png");
  app.setAboutPanelOptions({ applicationName: "Tiller", applicationVersion: app.getVersion(), iconPath: icon });
  // A packaged app has its icon in its bundle.
  if (!app.isPackaged) app.dock?.setIcon(icon);
  const { isMaximized, ...bounds } = placeWindow(
    choices.get("placement"),
    screen.getPrimaryDisplay().workArea,
    screen.getAllDisplays().map(({ workArea }) => workArea),
  );
  const window = new BrowserWindow({
    title: "Tiller",
    icon,
    ...bounds,
    minWidth: 560,
    minHeight: 480,
    backgroundColor: surfaceColor(),
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(dist, "preload.cjs"),
      additionalArguments: hasOwnGateway ? [OWN_GATEWAY_SWITCH] : [],
      zoomFactor: zoomFactor(choices),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // In memory, so that neither the token nor any cached answer reaches the disk.
      partition: "interface",
    },
  });
  const repaint = (): void => window.setBackgroundColor(surfaceColor());
  nativeTheme.on("updated", repaint);
  window.on("closed", () => nativeTheme.off("updated", repaint));
  confine(window.webContents);
  applySpelling(window, choices);
  if (isMaximized) window.maximize();
  rememberPlacement(window, choices);
  return window;
}
