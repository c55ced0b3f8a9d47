import * as z from "zod";

export const libraryParams = {
  "chats.search": z.strictObject({}),
};

export interface LibraryResults {
  "chats.search": object;
}
