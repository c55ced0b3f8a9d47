import { cacheCompiledCode } from "./settings/compile-cache.ts";

cacheCompiledCode(process.env);
await (await import("./child.ts")).runAsChild();
