import { en } from "./strings/en/index.ts";

export const strings = en;
