import { enableCompileCache } from "node:module";

enableCompileCache();
// Loaded only now, so that the cache covers it.
const { serveProgram } = await import("./serve.ts");
serveProgram();
