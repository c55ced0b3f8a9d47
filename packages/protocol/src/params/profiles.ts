import * as z from "zod";
import { ProfileFields } from "../profiles.ts";
import { id } from "./fields.ts";

/** A saved secret is named and never sent back. It can be kept only while the address's origin stays the same. */
const secretInputs = {
  keys: z
    .array(
      z.union([
        z.strictObject({ value: z.string().trim().min(1).max(8000) }),
        z.strictObject({ id: z.string().max(100) }),
      ]),
    )
    .max(100)
    .optional()
    .describe("The pool, in order: new keys, and saved ones by their id. Left out: the saved pool."),
  headers: z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w!#$%&'*+.^`|~-]{1,100}$/, "not a header name"),
        value: z
          .string()
          .max(8000)
          .regex(/^[\t -~]*$/, "a header holds only ASCII, on one line")
          .optional(),
      }),
    )
    .max(50)
    .optional()
    .describe("One with no value keeps its saved value. Left out: the saved headers."),
};

/** A form that may not be saved yet. `profileId` is the profile whose saved secrets it refers to. */
const connection = {
  ...ProfileFields.pick({ provider: true, baseUrl: true, api: true }).shape,
  profileId: id.optional(),
  ...secretInputs,
};

const Passphrase = z.string().min(1).max(1024);

export const profileParams = {
  "profiles.list": () => z.strictObject({}),
  "profiles.save": () =>
    ProfileFields.extend({ profileId: id.optional(), ...secretInputs }).describe(
      "With no `profileId` it creates one, and the first becomes the active one. A field that is left out is cleared, except `keys` and `headers`.",
    ),
  "profiles.duplicate": () => z.strictObject({ profileId: id }),
  "profiles.delete": () => z.strictObject({ profileId: id }),
  "profiles.activate": () => z.strictObject({ profileId: id }),
  "keys.storage": () => z.strictObject({}),
  "keys.status": () => z.strictObject({}),
  "keys.unlock": () => z.strictObject({ passphrase: Passphrase }),
  "keys.lock": () => z.strictObject({}),
  "keys.setPassphrase": () =>
    z.strictObject({
      passphrase: Passphrase.describe("At least 8 characters."),
      current: Passphrase.optional().describe("Needed to change one."),
      discardUnreadable: z
        .boolean()
        .optional()
        .describe("Give up the keys that cannot be decrypted here. Without it they are a conflict."),
    }),
  "keys.removePassphrase": () => z.strictObject({ current: Passphrase }),
  "keys.forget": () => z.strictObject({}),
  "models.list": () =>
    z
      .strictObject({ ...connection, again: z.boolean().optional() })
      .describe("Cached for each address and key, unless `again`."),
  "models.test": () =>
    z
      .strictObject({ ...connection, model: ProfileFields.shape.model })
      .describe("Makes a real request. With no `api`, it finds the one that works."),
  "models.detect": () => z.strictObject({}).describe("Looks for Ollama, LM Studio and llama.cpp on this machine."),
};
