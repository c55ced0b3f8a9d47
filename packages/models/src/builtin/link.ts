import type { Engine, ModelToLoad } from "./engine.ts";

/** What a profile of the built-in provider needs from the runtime. */
export interface BuiltinLink {
  engine(): Promise<Engine>;
  /** Where the model's file is now. Throws a TillerError if it is gone. */
  locate(): Omit<ModelToLoad, "window">;
}
