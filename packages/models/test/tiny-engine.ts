import { join } from "node:path";
import { tempFolder } from "@tiller/testkit";
import { Engine } from "../src/builtin/engine.ts";
import { createModel } from "../src/create-model.ts";
import type { ModelProfile } from "../src/profile.ts";
import { profileOf } from "./exchange.ts";

/** A real engine, on one thread of the CPU, over these files. */
export function startEngine(files: Record<string, Uint8Array | string>, settings = {}) {
  const folder = tempFolder(files);
  const log: string[] = [];
  const engine = new Engine({
    env: process.env,
    logger: { info: (line) => log.push(line), warn: (line) => log.push(line) },
    settings: () => ({ usesGpu: false, threads: 1, idleMs: 600_000, silenceMs: 50_000, ...settings }),
  });
  return {
    log,
    model(name: string, profile: Partial<ModelProfile> = {}) {
      const builtin = { engine: async () => engine, locate: () => ({ path: join(folder.path, name), version: "" }) };
      const pool = { keys: [], position: () => 0, moveTo() {} };
      const fields = {
        provider: "builtin",
        api: "builtin",
        baseUrl: "builtin://local",
        model: name,
        temperature: 0,
      } as const;
      return createModel(profileOf({ ...fields, builtin, ...profile }), pool, undefined);
    },
    async [Symbol.asyncDispose]() {
      await engine.close();
      folder[Symbol.dispose]();
    },
  };
}

/** The engine's processes so far, from its log. */
export const pidsIn = (log: string): number[] => [...log.matchAll(/in process (\d+)/g)].map(([, pid]) => Number(pid));
