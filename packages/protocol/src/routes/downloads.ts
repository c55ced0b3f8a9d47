import type { RpcRoute } from "./route.ts";

export const downloadRoutes: RpcRoute[] = [
  ["GET", "/models/files", "modelFiles.list"],
  ["DELETE", "/models/files", "modelFiles.delete"],
  ["POST", "/models/downloads", "downloads.start"],
  ["POST", "/models/downloads/pause", "downloads.pause"],
  ["POST", "/models/downloads/cancel", "downloads.cancel"],
];
