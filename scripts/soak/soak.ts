import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { seededRandom } from "../../packages/testkit/src/index.ts";
import { drawPlan, type Plan, type Timings } from "./moments.ts";
import { PHASES } from "./phases.ts";
import { openSite } from "./site.ts";
import { type Kill, Trial } from "./trial.ts";

export interface SoakOptions {
  kills: number;
  seed: number;
  onProgress?(kills: number): void;
}

/** The machine's load changes during a long run. */
const JOBS_PER_REHEARSAL = 4;
/** A run this long that misses a phase has not shown what it should. */
const KILLS_FOR_EVERY_PHASE = 200;

async function runTrial(plan: Plan, seed: number): Promise<Trial> {
  const site = await openSite();
  const trial = new Trial(site, plan);
  try {
    await trial.run();
  } catch (error) {
    const { kills, seen } = trial;
    writeFileSync(join(site.folder, "failure.json"), JSON.stringify({ seed, plan, kills, seen }, null, 2));
    await site.close({ keepFolder: true });
    const last = kills.at(-1);
    const when = last ? `after killing ${last.victim} in the phase "${last.phase}"` : "before any kill of its job";
    throw new Error(`${messageOf(error)}\nSeed ${seed}, ${when}. The evidence is in ${site.folder}`, { cause: error });
  }
  await site.close({ keepFolder: false });
  return trial;
}

/** A job that is left alone shows how long each phase takes on this machine. */
async function rehearse(seed: number): Promise<Timings> {
  const { timings } = await runTrial({ moments: [], most: 0 }, seed);
  const missing = PHASES.filter((phase) => phase !== "resume" && !timings.has(phase));
  assert(!missing.length, `The job never reached these phases: ${missing.join(", ")}.`);
  return timings;
}

/** Runs jobs until that many kills have been survived. Throws at the first broken promise. */
export async function soak({ kills: wanted, seed, onProgress }: SoakOptions): Promise<Kill[]> {
  const random = seededRandom(seed);
  const kills: Kill[] = [];
  while (kills.length < wanted) {
    const timings = await rehearse(seed);
    for (let job = 0; job < JOBS_PER_REHEARSAL && kills.length < wanted; job++) {
      kills.push(...(await runTrial(drawPlan(timings, wanted - kills.length, random), seed)).kills);
      onProgress?.(kills.length);
    }
  }
  const spared = PHASES.filter((name) => !kills.some(({ phase }) => phase === name));
  assert(wanted < KILLS_FOR_EVERY_PHASE || !spared.length, `With seed ${seed}, no kill fell in: ${spared.join(", ")}.`);
  return kills;
}
