import { globSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../setup/locations.mjs";
import { installedDependencies, readManifest } from "./dependencies.ts";

export const LICENCE_FILE = /^(third.?party.?)?(licen[cs]e|copying|notice|unlicense)/i;
const RULE = `\n\n${"=".repeat(80)}\n`;

function termsOf(folder: string): string {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n").trim());
  if (texts.length > 0) return texts.join("\n\n");
  const { license = "not stated" } = readManifest(folder);
  return `Published with no licence file. The licence in package.json: ${JSON.stringify(license)}.`;
}

/** The licences of the libraries that the bundles are made from, and of the packages in the folders `others`. */
export async function bundledNotices(others: string[] = []): Promise<string> {
  const members = globSync("{apps,packages}/*/package.json", { cwd: root })
    .map((manifest) => join(root, dirname(manifest)))
    .filter((folder) => readManifest(folder).name !== "@tiller/testkit");
  // The root's own dependencies are not bundled, and differ by platform.
  const { dependencies, optionalDependencies, peerDependencies } = readManifest(root);
  const external = { ...dependencies, ...optionalDependencies, ...peerDependencies };
  const folders = [...installedDependencies(members, (name) => !(name in external)), ...others];

  const sections = [...Map.groupBy(folders, termsOf)].map(([terms, users]) => {
    const names = new Set(users.map(readManifest).map(({ name, version }) => `${name} ${version}`));
    return `${[...names].sort().join("\n")}\n\n${terms}`;
  });
  return `${["Tiller contains code from these packages, under these terms.", ...sections.sort()].join(RULE)}\n`;
}
