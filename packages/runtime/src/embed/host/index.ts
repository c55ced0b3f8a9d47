// The part that runs in the embedding program, which may be on Node 20. It holds nothing of the runtime.
import type * as Api from "../api.ts";
import { TillerError as Thrown } from "../tiller-error.ts";
import { openTiller } from "./tiller.ts";

export const createTiller: typeof Api.createTiller = openTiller;
export const defineTool: typeof Api.defineTool = (tool) => tool;
export const TillerError: typeof Api.TillerError = Thrown;
