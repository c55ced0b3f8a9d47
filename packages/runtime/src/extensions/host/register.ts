const API_VERSION = 1;

export type Definition = Record<string, unknown>;
export type Definitions = Record<"tool" | "provider", Definition[]>;

/** Calls a module's `register`, and gives what it added. */
export async function register(exported: unknown): Promise<Definitions> {
  const { register: named, default: fallback } = Object(exported);
  const entry = [named, fallback?.register, fallback, exported].find((each) => typeof each === "function");
  if (!entry) throw new Error("It exports no register(api) function.");

  const added: Definitions = { tool: [], provider: [] };
  let isOpen = true;
  const adder = (kind: keyof Definitions, method: string) => (definition: Definition) => {
    if (!isOpen) throw new Error(`A ${kind} can be added only until register(api) has ended.`);
    if (typeof definition?.[method] !== "function") throw new TypeError(`A ${kind} needs a ${method} function.`);
    added[kind].push(definition);
  };
  await entry({ version: API_VERSION, addTool: adder("tool", "run"), addProvider: adder("provider", "stream") });
  isOpen = false;
  return added;
}
