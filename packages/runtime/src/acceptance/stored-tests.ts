import { readFileSync } from "node:fs";
import type { Acceptance } from "@tiller/protocol";
import type { BlobStore } from "@tiller/store";

/** The text of each test that the store still has, by path. */
export function readTests(blobs: BlobStore, tests: Acceptance["tests"]): Map<string, string> {
  return new Map(
    tests.flatMap(({ path, blob }) => {
      const file = blobs.locate(blob);
      return file ? [[path, readFileSync(file, "utf8")]] : [];
    }),
  );
}
