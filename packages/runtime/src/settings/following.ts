import type { Configuration } from "./load.ts";

/** For something that is built from the settings and kept: it is built again at its first use after they change. */
export function following<Value>(configuration: Pick<Configuration, "revision">, build: () => Value): () => Value {
  let kept: { revision: number; value: Value } | undefined;
  return () => {
    if (kept?.revision !== configuration.revision) kept = { revision: configuration.revision, value: build() };
    return kept.value;
  };
}
