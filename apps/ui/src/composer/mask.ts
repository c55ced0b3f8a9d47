/** Whether a text that came back from the runtime has a stand-in where a token was. */
export function hasMask(text: string | undefined): boolean {
  return text?.includes("[masked]") ?? false;
}
