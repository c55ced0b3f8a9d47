export type { ChatShell } from "./chat-shell.ts";
export type { Analysis, Dialect, NamedPath, NamedRead, Part } from "./classify/analysis.ts";
export type { Job } from "./jobs/job.ts";
export type { Excerpt } from "./output/capture.ts";
export type { HostProgram } from "./programs/host-program.ts";
export { explainBlock } from "./sandbox/blocked.ts";
export type { Fence, Overlay } from "./sandbox/sandbox.ts";
export { Shell } from "./shell.ts";
export type { Site } from "./site.ts";
