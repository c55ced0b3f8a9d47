import { rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { buildAll } from "../build/targets.ts";
import { ARCHIVES } from "../package/archives.ts";
import { buildUnpacked, downloadName, type Job, unpackedFolder } from "../package/electron-app.ts";
import { megabytes } from "../package/size.ts";
import { stageApp } from "../package/stage.ts";
import { writeTarball } from "../package/tarball.ts";
import { nameOf, parseTarget } from "../package/target.ts";
import { withUserDataAside } from "../package/user-data.ts";
import { root } from "../setup/locations.mjs";

const FAILED_DOWNLOAD = /ENOTFOUND|EAI_AGAIN|ECONN|ENETUNREACH|ETIMEDOUT|fetch failed|Response code [45]/;

const release = join(root, "release");
const summary: string[] = [];

function record(path: string, remark: string = megabytes(statSync(path).size)): void {
  summary.push(`${relative(root, path)}: ${remark}`);
}

async function writeArchives(job: Job, isStrict: boolean): Promise<void> {
  for (const [extension, write] of Object.entries(ARCHIVES[job.target.platform])) {
    const file = join(release, `${downloadName(job)}.${extension}`);
    rmSync(file, { force: true });
    try {
      await write(job, file);
      record(file);
    } catch (error) {
      if (!FAILED_DOWNLOAD.test(messageOf(error))) throw error;
      record(file, `NOT BUILT, as electron-builder could not download its tools (${messageOf(error)})`);
      if (isStrict) process.exitCode = 1;
    }
  }
}

async function main(): Promise<void> {
  const [text, flag] = [{ type: "string" }, { type: "boolean", default: false }] as const;
  const { values } = parseArgs({ options: { platform: text, arch: text, quick: flag, strict: flag } });
  const target = parseTarget(values.platform, values.arch);
  const job = { target, release, staged: join(release, "staged", nameOf(target)) };

  await buildAll();
  console.error(`Staging the app for ${nameOf(target)}…`);
  record(job.staged, await stageApp(target, job.staged));
  if (nameOf(target) !== `${process.platform}-${process.arch}`) {
    summary.push(`Only staged, with no Electron. For the whole build, run this on ${nameOf(target)}.`);
    return;
  }
  await withUserDataAside(unpackedFolder(job), async () => {
    await buildUnpacked(job);
    record(unpackedFolder(job), "the app with Electron, ready to run");
    if (!values.quick) await writeArchives(job, values.strict);
  });
  if (!values.quick) record(await writeTarball(release));
}

await main().catch((error: unknown) => {
  summary.push(`Packaging failed. ${messageOf(error)}`);
  process.exitCode = 1;
});
console.log(`\n${summary.join("\n")}`);
