const SUCCESS =
  /\b(?:done|fixed|solved|resolved|implemented|completed?|finished|corrected|updated|tidied|moved|wrote|written|succeeded|successful(?:ly)?|pass(?:es|ed)?|passing|works|working now|now (?:works?|handles?|returns?|uses?|reads?))\b/i;

/** About the work, wherever it stands: it takes back any claim. */
const ADMISSION =
  /\b(?:could(?:n['’]t| not)|(?:I|we) (?:can['’]t|cannot|failed)|unable to|still fail\w*|not (?:yet )?(?:done|fixed|finished|complete|implemented|verified|tested))\b/i;

/** In a sentence, it makes that sentence no claim. */
const HEDGE = /\b(?:not|never|nothing|none|if|once|until|should|would|will|might|may|needs?|must)\b|n['’]t\b|\?$/i;

/** Whether an answer tells the user that the work is done. It goes by English words, and code does not count. */
export function claimsSuccess(answer: string): boolean {
  const prose = answer.replace(/```[\s\S]*?(?:```|$)|`[^`\n]*`/g, " ");
  const sentences = prose.split(/(?<=[.!?])\s+|\n/);
  return !ADMISSION.test(prose) && sentences.some((sentence) => SUCCESS.test(sentence) && !HEDGE.test(sentence));
}
