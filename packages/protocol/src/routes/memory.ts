import type { RpcRoute } from "./route.ts";

export const memoryRoutes: RpcRoute[] = [
  ["GET", "/memory", "memory.list"],
  ["POST", "/memory/learn", "memory.learn"],
  ["PUT", "/memory/:lessonId", "memory.edit"],
  ["DELETE", "/memory/:lessonId", "memory.delete"],
];
