import type { RpcRoute } from "./route.ts";

export const preferenceRoutes: RpcRoute[] = [
  ["GET", "/settings", "settings.list"],
  ["PUT", "/settings/:name", "settings.save"],
  ["DELETE", "/settings/:name", "settings.reset"],
  ["GET", "/folders/kind", "folders.kind"],
];
