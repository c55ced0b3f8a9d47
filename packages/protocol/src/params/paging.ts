import * as z from "zod";
import { chat } from "./fields.ts";

const count = z.int().positive();

export const pagingParams = {
  "events.page": () =>
    z
      .strictObject({
        ...chat,
        before: count.optional().describe("The `from` of the page that follows. Left out: the last page."),
        until: count.optional().describe("Reads the log as it stood at this `seq`."),
        size: count.max(5000).optional().describe("About how many events."),
      })
      .describe("The log from its end backwards, without the turns that were rewound."),
};
