import { appRoutes } from "./app.ts";
import { attachmentRoutes } from "./attachments.ts";
import { briefingRoutes } from "./briefing.ts";
import { changeRoutes } from "./changes.ts";
import { chatRoutes } from "./chats.ts";
import { downloadRoutes } from "./downloads.ts";
import { extensionRoutes } from "./extensions.ts";
import { inspectorRoutes } from "./inspector.ts";
import { jobRoutes } from "./jobs.ts";
import { libraryRoutes } from "./library.ts";
import { mcpRoutes } from "./mcp.ts";
import { memoryRoutes } from "./memory.ts";
import { pagingRoutes } from "./paging.ts";
import { permissionRoutes } from "./permissions.ts";
import { preferenceRoutes } from "./preferences.ts";
import { profileRoutes } from "./profiles.ts";
import type { RpcRoute } from "./route.ts";
import { turnRoutes } from "./turns.ts";
import { verificationRoutes } from "./verification.ts";

export const RPC_ROUTES: readonly RpcRoute[] = [
  ...appRoutes,
  ...profileRoutes,
  ...chatRoutes,
  ...turnRoutes,
  ...verificationRoutes,
  ...memoryRoutes,
  ...changeRoutes,
  ...permissionRoutes,
  ...pagingRoutes,
  ...jobRoutes,
  ...inspectorRoutes,
  ...preferenceRoutes,
  ...libraryRoutes,
  ...attachmentRoutes,
  ...briefingRoutes,
  ...downloadRoutes,
  ...extensionRoutes,
  ...mcpRoutes,
];
