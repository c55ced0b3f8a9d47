import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These replace a module, so they cannot share loaded ones with other files. */
const ALONE = ["packages/tools/test/files/search.test.ts"];
/** The interface uses `import.meta.glob`, and the other reads its own name from a stack, where Node's has a query. */
const THROUGH_VITE = ["apps/ui/test/*.test.ts", "packages/runtime/test/diagnostics.test.ts"];

/** Until it has times of its own, Vitest starts with the largest files. The slowest are short, and would end last. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number =>
      Number(
        /\/(?:apps\/(?:desktop|cli)\/test|tests)\/[^/]+$|\/(?:toolchains|undo-crash|verify-languages)\.test/.test(
          moduleId,
        ),
      );
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig({
  test: {
    // Tests start real processes, and a busy machine must not fail them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Most tests wait for other processes at times, and one more worker fills the gaps.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    unstubEnvs: true,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    projects: [
      {
        extends: true,
        test: {
          name: "default",
          include: ["{apps,packages}/*/test/**/*.test.ts", "tests/*.test.ts"],
          exclude: [...ALONE, ...THROUGH_VITE],
          // No module has state, and loading the runtime anew for each file takes longer than most files' tests.
          isolate: false,
          // Node runs the sources itself, and its compile cache serves every worker.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ["--import", 'data:text/javascript,process.getBuiltinModule("module").enableCompileCache()'],
        },
      },
      { extends: true, test: { name: "vite", include: THROUGH_VITE, isolate: false } },
      { extends: true, test: { name: "alone", include: ALONE } },
      { extends: true, test: { name: "live", include: ["tests/live/*.test.ts"], testTimeout: 600_000 } },
    ],
  },
});
