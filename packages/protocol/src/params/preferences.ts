import * as z from "zod";
import { PREFERENCE_NAMES } from "../preferences.ts";

const name = z.enum(PREFERENCE_NAMES, "not a setting that can be saved");

export const preferenceParams = {
  "settings.list": () => z.strictObject({}),
  "settings.save": () => z.strictObject({ name, value: z.string().max(10_000) }),
  "settings.reset": () => z.strictObject({ name }),
  "folders.kind": () => z.strictObject({ path: z.string().min(1) }),
};
