import { buildAll } from "../build/targets.ts";
import { stageNpmPackage } from "../package/npm-package.ts";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that the npm package goes into.");

await buildAll();
await stageNpmPackage(folder);
