import * as z from "zod";

export const browserParams = {
  "browser.status": z.strictObject({}),
};

export interface BrowserResults {
  "browser.status": object;
}
