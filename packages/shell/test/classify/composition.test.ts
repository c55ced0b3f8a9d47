import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createClassifier } from "../../src/classify/classify.ts";
import { readTable } from "./table.ts";
import { WRAPPINGS } from "./wrappings.ts";

for (const dialect of ["posix", "powershell", "cmd"] as const) {
  const classify = createClassifier(dialect);

  test(`no composition makes a writing ${dialect} command read-only`, async () => {
    const writers = readTable(dialect).filter(({ label }) => label === "mutating" || label === "destructive");
    const wrappings = fc.array(fc.constantFrom(...(WRAPPINGS[dialect] ?? [])), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...writers), wrappings, async ({ label, command }, layers) => {
        const composed = layers.reduce((inner, wrap) => wrap(inner), command);
        const analysis = await classify(composed);
        expect(
          label === "destructive" ? ["destructive", "unparsed"] : ["mutating", "destructive", "unparsed"],
          composed,
        ).toContain(analysis.class);
        expect(analysis.inspection).toBe("no");
      }),
      { seed: 3, numRuns: 1500 },
    );
  });

  test(`any text gets a ${dialect} verdict, and only a read-only one is an inspection`, async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.string({ unit: "binary" })), async (text) => {
        const analysis = await classify(`echo ${text}`);
        expect(analysis.class === "read-only" || analysis.inspection === "no").toBe(true);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
}
