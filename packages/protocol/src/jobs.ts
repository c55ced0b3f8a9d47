import * as z from "zod";

export const jobParams = {
  "jobs.list": z.strictObject({}),
};

export interface JobResults {
  "jobs.list": object;
}
