// For text that is kept or published, where a key that Tiller does not know must be masked too.

export const KEY_SHAPES =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^-]*|\b(?:AKIA|ASIA)[A-Z\d]{16}\b|\b(?:sk|gh[pousr]|glpat|xox[a-z])[-_][\w-]{16,}/g;

export const looksRandom = (part: string): boolean => part.length >= 20 && /\d/.test(part) && /[a-z]/i.test(part);
