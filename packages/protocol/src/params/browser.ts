import * as z from "zod";
import { BrowserEndpoint } from "../browser.ts";

/** Only the gateway calls these. They have no HTTP route. */
export const browserParams = {
  "browser.offer": () =>
    z.strictObject({}).describe("Says that there is a browser. It is answered when a chat first needs it."),
  "browser.connect": () => z.union([BrowserEndpoint, z.strictObject({ problem: z.string() })]),
};
