import { join } from "node:path";
import { entryAt, listFolder } from "@tiller/workspace";

export function isVirtualEnvironment(folder: string): boolean {
  return entryAt(join(folder, "pyvenv.cfg")) !== undefined;
}

export function sitePackagesOf(environment: string): string[] {
  const versions = listFolder(join(environment, "lib")).map((name) => join("lib", name));
  return ["Lib", ...versions].map((folder) => join(environment, folder, "site-packages"));
}
