import * as z from "zod";

export const preferenceParams = {
  "settings.list": z.strictObject({}),
};

export interface PreferenceResults {
  "settings.list": object;
}
