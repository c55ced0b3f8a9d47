import { runAsChild } from "./rpc/child.ts";

await runAsChild();
