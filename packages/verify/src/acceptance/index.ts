export { testerBrief } from "./brief.ts";
export { sizeOf } from "./size.ts";
export { Trial } from "./trial.ts";
