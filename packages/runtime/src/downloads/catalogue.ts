import type { CatalogueModel } from "@tiller/protocol";

const GIB = 2 ** 30;
/** The firmware and a built-in GPU keep some of the memory that a computer is sold with. */
const USABLE_SHARE = 0.85;

/** From the smallest to the largest. The exact size and the hash come from the hub. */
export const CATALOGUE: readonly Omit<CatalogueModel, "model" | "fits" | "recommended">[] = [
  {
    source: "qwen3.5-2b",
    title: "Qwen3.5 2B",
    repository: "unsloth/Qwen3.5-2B-GGUF",
    file: "Qwen3.5-2B-Q4_K_M.gguf",
    license: "Apache-2.0",
    approximateBytes: 1.3e9,
    memoryBytes: 4 * GIB,
  },
  {
    source: "qwen3.5-4b",
    title: "Qwen3.5 4B",
    repository: "unsloth/Qwen3.5-4B-GGUF",
    file: "Qwen3.5-4B-Q4_K_M.gguf",
    license: "Apache-2.0",
    approximateBytes: 2.7e9,
    memoryBytes: 8 * GIB,
  },
  {
    source: "qwen3.5-9b",
    title: "Qwen3.5 9B",
    repository: "unsloth/Qwen3.5-9B-GGUF",
    file: "Qwen3.5-9B-Q4_K_M.gguf",
    license: "Apache-2.0",
    approximateBytes: 5.7e9,
    memoryBytes: 16 * GIB,
  },
  {
    source: "gpt-oss-20b",
    title: "gpt-oss 20B",
    repository: "ggml-org/gpt-oss-20b-GGUF",
    file: "gpt-oss-20b-MXFP4.gguf",
    license: "Apache-2.0",
    approximateBytes: 12.1e9,
    memoryBytes: 24 * GIB,
  },
  {
    source: "qwen3.6-35b-a3b",
    title: "Qwen3.6 35B A3B",
    repository: "unsloth/Qwen3.6-35B-A3B-GGUF",
    file: "Qwen3.6-35B-A3B-UD-Q4_K_M.gguf",
    license: "Apache-2.0",
    approximateBytes: 22.1e9,
    memoryBytes: 48 * GIB,
  },
];

/** Recommends the largest that fits, and none if none does. */
export function catalogueFor(memoryBytes: number): CatalogueModel[] {
  const fitting = CATALOGUE.filter((entry) => entry.memoryBytes * USABLE_SHARE <= memoryBytes);
  return CATALOGUE.map((entry) => ({
    ...entry,
    model: `${entry.source}.gguf`,
    fits: fitting.includes(entry),
    recommended: entry === fitting.at(-1),
  }));
}
