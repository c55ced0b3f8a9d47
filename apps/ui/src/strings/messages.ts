import type { en } from "./en/index.ts";

/** The same shape as a part of the English messages, with any words. */
export type Translated<English> = English extends string
  ? string
  : English extends (...values: infer Values) => infer Result
    ? (...values: Values) => Translated<Result>
    : { readonly [Key in keyof English]: Translated<English[Key]> };

export type Messages = Translated<typeof en>;
