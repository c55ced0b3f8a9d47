import { hash } from "node:crypto";
import type { Effort } from "@tiller/protocol";
import { type ChatWrapper, LlamaChat, type LlamaContextSequence, type Token } from "node-llama-cpp";
import type { FromEngine, Generation, Replied } from "../messages.ts";
import { functionsOf } from "./functions.ts";
import { historyOf } from "./history.ts";
import { type LoadedModel, neverShift } from "./load.ts";
import { failureOf, Refusal } from "./refusal.ts";
import { writeArguments } from "./write-arguments.ts";

/** With less room than this, no useful reply can follow. */
const SHORTEST_REPLY_TOKENS = 32;
/** A batch cannot be interrupted, so this is how long Stop may take to free the engine. */
const BATCH_TOKENS = { cpu: 128, gpu: 512 };
/** The end of a prompt opens the reply, and may be written otherwise once the reply is history. */
const UNSETTLED_TOKENS = 8;
/** A wait this long with nothing to see looks like a hang. */
const LONG_WAIT_SECONDS = 20;
/** At 0, small models repeat themselves without end. */
const USUAL_TEMPERATURE = 0.6;
const THOUGHT_TOKENS: Partial<Record<Effort, number>> = { none: 0, minimal: 256, low: 1024, medium: 4096 };

/** The library is told only the names of the tools that may be called, but the prompt describes all of them in full. */
function describing(wrapper: ChatWrapper, { tools }: Generation): ChatWrapper {
  const availableFunctions = functionsOf(tools);
  const generateContextState: ChatWrapper["generateContextState"] = (options) => {
    try {
      return wrapper.generateContextState({ ...options, availableFunctions, documentFunctionParams: true });
    } catch (error) {
      throw new Refusal("unknown", `its chat template fails: ${failureOf(error).detail}`);
    }
  };
  return Object.assign(Object.create(wrapper), { generateContextState });
}

/** Evaluates what is new in the prompt, in batches between which it can stop. Returns how many tokens were reused. */
async function readPrompt(
  sequence: LlamaContextSequence,
  prompt: Token[],
  signal: AbortSignal,
  post: (message: FromEngine) => void,
): Promise<number> {
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  const reused = sequence.nextTokenIndex;
  const batch = sequence.model.gpuLayers > 0 ? BATCH_TOKENS.gpu : BATCH_TOKENS.cpu;
  const end = prompt.length - UNSETTLED_TOKENS;
  const started = performance.now();
  let hasWarned = false;
  for (let at = reused; at < end; at += batch) {
    signal.throwIfAborted();
    await sequence.evaluateWithoutGeneratingNewTokens(prompt.slice(at, Math.min(at + batch, end)));
    post({ type: "working" });
    const [done, left] = [at + batch - reused, end - at - batch];
    const secondsLeft = (((performance.now() - started) / done) * left) / 1000;
    // The first batch also waits for the disk, so it says little about the rest.
    if (hasWarned || at === reused || secondsLeft < LONG_WAIT_SECONDS) continue;
    hasWarned = true;
    const text = `The model has ${left.toLocaleString("en")} tokens of the prompt left to read, which will take about ${Math.round(secondsLeft / 10) * 10} s. Later steps read only what is new.`;
    post({ type: "notice", text });
  }
  // A model with a recurrent state or a sliding window can go back only to where its state was saved.
  if (sequence.needsCheckpoints) await sequence.takeCheckpoint();
  return reused;
}

export async function generate(
  { model, wrapper, format, window, slots }: LoadedModel,
  generation: Generation,
  signal: AbortSignal,
  post: (message: FromEngine) => void,
): Promise<Replied> {
  const { system, messages, tools, mayCall, temperature = USUAL_TEMPERATURE, topP, topK, effort } = generation;
  const chatWrapper = describing(wrapper, generation);
  const chatHistory = historyOf(system, messages, wrapper.settings);
  const prompt = chatWrapper.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer);
  if (prompt.length + SHORTEST_REPLY_TOKENS > window) throw new Refusal("full", String(window));

  const sequence = slots.take(hash("sha256", JSON.stringify([system, messages[0]?.text])), prompt);
  const cachedTokens = await readPrompt(sequence, prompt, signal, post);
  const maxTokens = generation.maxOutputTokens ?? Math.floor(window / 2);
  const generatedBefore = sequence.tokenMeter.usedOutputTokens;
  const generated = (): number => sequence.tokenMeter.usedOutputTokens - generatedBefore;
  const replied = (isCutOff: boolean, call?: Replied["call"]): Replied => ({
    type: "replied",
    call,
    finishReason: isCutOff ? "length" : "stop",
    usage: { inputTokens: prompt.length, outputTokens: generated(), cachedTokens },
  });
  // No penalty for repeating: an edit has to repeat the file's text exactly.
  const sampling = { temperature, ...(topP !== undefined && { topP }), ...(topK !== undefined && { topK }) };

  using chat = new LlamaChat({ contextSequence: sequence, chatWrapper, autoDisposeSequence: false });
  const { functionCalls, metadata } = await chat.generateResponse(chatHistory, {
    ...{ ...sampling, repeatPenalty: false, signal, maxTokens },
    contextShift: neverShift(window),
    budgets: {
      includeCurrentResponse: false,
      thoughtTokens: Math.min(THOUGHT_TOKENS[effort ?? "medium"] ?? maxTokens, Math.floor(maxTokens * 0.75)),
    },
    // With no parameters and one call, it stops once the model has named a tool.
    functions: Object.fromEntries(mayCall ? tools.map(({ name }) => [name, {}]) : []),
    maxParallelFunctionCalls: 1,
    onResponseChunk: ({ segmentType, text }) => post({ type: segmentType === "thought" ? "reasoning" : "text", text }),
  });
  const tool = tools.find(({ name }) => name === functionCalls?.[0]?.functionName);
  if (!tool) return replied(metadata.stopReason === "maxTokens");

  const { text, isCutOff } = await writeArguments(sequence, tool, {
    ...{ format, sampling, maxTokens: maxTokens - generated() },
    onToken() {
      signal.throwIfAborted();
      post({ type: "working" });
    },
  });
  return replied(isCutOff, { tool: tool.name, arguments: text });
}
