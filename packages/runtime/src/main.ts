import { runAsChild } from "./child.ts";

await runAsChild();
