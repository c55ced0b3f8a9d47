import * as z from "zod";

export const extensionParams = {
  "extensions.list": z.strictObject({}),
};

export interface ExtensionResults {
  "extensions.list": object;
}
