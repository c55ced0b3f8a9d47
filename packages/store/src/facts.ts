import type { Database } from "./database.ts";
import { parseStored } from "./trouble.ts";

/** Small things that have been learned, as JSON by name. Losing one costs only learning it again. */
export interface Facts {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
}

export function createFacts(database: Database): Facts {
  const select = database.prepare<[string], string>("SELECT value FROM facts WHERE name = ?").pluck();
  return {
    get(name) {
      const json = select.get(name);
      return json === undefined ? undefined : parseStored(json);
    },
    set: (name, value) =>
      void database.prepare("INSERT OR REPLACE INTO facts VALUES (?, ?)").run(name, JSON.stringify(value ?? null)),
  };
}
