import type { RpcRoute } from "./route.ts";

export const jobRoutes: RpcRoute[] = [
  ["GET", "/chats/:chatId/jobs", "jobs.list"],
  ["GET", "/chats/:chatId/jobs/:jobId/output", "jobs.output"],
  ["POST", "/chats/:chatId/jobs/:jobId/stop", "jobs.stop"],
];
