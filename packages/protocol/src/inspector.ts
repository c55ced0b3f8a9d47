import * as z from "zod";

export const inspectorParams = {
  "steps.inspect": z.strictObject({}),
};

export interface InspectorResults {
  "steps.inspect": object;
}
