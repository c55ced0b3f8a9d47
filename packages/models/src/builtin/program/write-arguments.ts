import type { ToolSpec } from "@tiller/agent";
import {
  type LlamaContextSequence,
  LlamaGrammarEvaluationState,
  LlamaText,
  type SequenceEvaluateOptions,
  type Token,
} from "node-llama-cpp";
import type { CallFormat } from "./call-format.ts";

interface Options {
  readonly format: CallFormat;
  readonly sampling: SequenceEvaluateOptions;
  readonly maxTokens: number;
  /** Throws to stop. */
  onToken(): void;
}

/** The last token that was chosen has not been evaluated, and it may hold the end of the name. */
function restOfName({ model, contextTokens }: LlamaContextSequence, name: string): string {
  const tail = model.detokenize(contextTokens.slice(-name.length), true);
  let written = name.length;
  while (!tail.endsWith(name.slice(0, written))) written--;
  return name.slice(written);
}

/** Goes on from a sequence that ends in a tool's name. Arguments that are cut off are given as they were written. */
export async function writeArguments(
  sequence: LlamaContextSequence,
  tool: ToolSpec,
  { format, sampling, maxTokens, onToken }: Options,
): Promise<{ text: string; isCutOff: boolean }> {
  const { model } = sequence;
  const grammar = await model.llama.createGrammar({ grammar: format.grammar(tool) });
  const grammarEvaluationState = new LlamaGrammarEvaluationState({ model, grammar });
  const opening = LlamaText([restOfName(sequence, tool.name), format.opening(tool)]);
  const before = opening.tokenize(model.tokenizer, "trimLeadingSpace");
  const lead = await atLeastOne(sequence, before);
  const tokens: Token[] = [];
  const written = (): string => model.detokenize(tokens, true, lead);

  for await (const token of sequence.evaluate(lead, { ...sampling, grammarEvaluationState })) {
    onToken();
    tokens.push(token);
    // Only a closing bracket can end them, and reading all of a long file at each token would be slow.
    const text = /[}>]/.test(model.detokenize([token], true)) ? format.read(tool, written()) : undefined;
    if (text !== undefined) return { text, isCutOff: false };
    if (tokens.length >= maxTokens) break;
  }
  return { text: written(), isCutOff: true };
}

/** A token can be chosen only after one has been evaluated, so with nothing to add the last is evaluated again. */
async function atLeastOne(sequence: LlamaContextSequence, tokens: Token[]): Promise<Token[]> {
  if (tokens.length > 0) return tokens;
  const all = sequence.contextTokens;
  await sequence.adaptStateToTokens(all.slice(0, -1), false);
  return all.slice(sequence.nextTokenIndex);
}
