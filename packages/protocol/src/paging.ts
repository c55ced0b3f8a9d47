import * as z from "zod";

export const pagingParams = {
  "events.page": z.strictObject({}),
};

export interface PagingResults {
  "events.page": object;
}
