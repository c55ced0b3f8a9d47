import { attachmentRoutes } from "./attachments.ts";
import { briefingRoutes } from "./briefing.ts";
import { coreRoutes } from "./core.ts";
import { extensionRoutes } from "./extensions.ts";
import { inspectorRoutes } from "./inspector.ts";
import { jobRoutes } from "./jobs.ts";
import { libraryRoutes } from "./library.ts";
import { mcpRoutes } from "./mcp.ts";
import { pagingRoutes } from "./paging.ts";
import { preferenceRoutes } from "./preferences.ts";
import type { RpcRoute } from "./route.ts";

export const RPC_ROUTES: readonly RpcRoute[] = [
  ...coreRoutes,
  ...mcpRoutes,
  ...extensionRoutes,
  ...briefingRoutes,
  ...attachmentRoutes,
  ...libraryRoutes,
  ...preferenceRoutes,
  ...inspectorRoutes,
  ...jobRoutes,
  ...pagingRoutes,
];
