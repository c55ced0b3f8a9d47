import type { RpcRoute } from "./route.ts";

export const appRoutes: RpcRoute[] = [
  ["GET", "/info", "runtime.info"],
  ["GET", "/diagnostics", "diagnostics.report"],
  ["GET", "/images/:blob", "blobs.image"],
  ["GET", "/tools", "tools.list"],
  ["GET", "/folders", "folders.list"],
];
