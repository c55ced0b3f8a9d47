import { availableParallelism } from "node:os";
import {
  type ChatWrapper,
  type GgufInsights,
  getLlama,
  InsufficientMemoryError,
  type Llama,
  type LlamaContextSequence,
  LlamaLogLevel,
  type LlamaModel,
} from "node-llama-cpp";
import type { FromEngine, LoadOptions } from "../messages.ts";
import { adoptCallFormat, type CallFormat } from "./call-format.ts";
import { inspect } from "./inspect.ts";
import { Refusal } from "./refusal.ts";
import { Slots } from "./slots.ts";
import { threadsFor } from "./threads.ts";
import { type Layout, layoutsFor } from "./window.ts";
import { wrapperFor } from "./wrapper.ts";

export interface LoadedModel {
  readonly model: LlamaModel;
  readonly wrapper: ChatWrapper;
  readonly format: CallFormat;
  readonly window: number;
  readonly slots: Slots<LlamaContextSequence>;
}

/** Layers are left off the GPU to make room for this much. */
const WINDOW_ON_GPU = 16_384;
const OUT_OF_MEMORY =
  /out of (device |host )?memory|(unable|failed) to allocate|cannot allocate|bad_alloc|OutOf\w*Memory/i;
const BAD_FILE = /file bounds|corrupt|missing tensor|wrong (shape|number of tensors)|key not found|gguf_init/i;

const gigabytes = (bytes: number): string => `${(bytes / 2 ** 30).toFixed(1)} GB`;

async function start({ usesGpu, threads }: LoadOptions, errors: string[]): Promise<Llama> {
  try {
    return await getLlama({
      gpu: usesGpu ? { type: "auto", exclude: ["cuda"] } : false,
      build: "never",
      skipDownload: true,
      progressLogs: false,
      ...(threads && { maxThreads: threads }),
      logLevel: LlamaLogLevel.error,
      logger(_level, message) {
        console.error(message);
        errors.push(message);
      },
    });
  } catch (error) {
    console.error(error);
    throw new Refusal("missing", `no build of it loads on ${process.platform} ${process.arch}`);
  }
}

/** `most` is what other programs could be made to give up, and `free` what is there without that. */
async function memoryOf(llama: Llama): Promise<{ most: number; free: number }> {
  const { total, wired, free } = await llama.getRamState();
  const limit = process.constrainedMemory() || Number.POSITIVE_INFINITY;
  return { most: Math.min(total - wired, limit), free: Math.min(free, limit) };
}

async function assertWeightsFit(llama: Llama, { modelSize }: GgufInsights): Promise<void> {
  const [{ most }, video] = [await memoryOf(llama), await llama.getVramState()];
  const room = most + (video.unifiedSize > 0 ? 0 : video.free);
  if (modelSize > room)
    throw new Refusal("memory", `it needs ${gigabytes(modelSize)}, and ${gigabytes(room)} can be had`);
}

async function layoutsOf(model: LlamaModel, freeBefore: number, wanted: number | undefined): Promise<Layout[]> {
  const { fileInsights, gpuLayers, llama } = model;
  const video = await llama.getVramState();
  const inRam = ({ cpuRam, gpuVram }: { cpuRam: number; gpuVram: number }): number =>
    cpuRam + (video.unifiedSize > 0 ? gpuVram : 0);
  // The weights are mapped, so the system still counts them as free.
  const spare = freeBefore - inRam(await fileInsights.estimateModelResourceRequirementsV2({ gpuLayers }));
  return layoutsFor(model.trainContextSize, wanted, async ({ window, slots }) => {
    const options = { contextSize: window, sequences: slots, modelGpuLayers: gpuLayers };
    const needs = await fileInsights.estimateContextResourceRequirementsV2(options);
    return needs.gpuVram <= video.free && inRam(needs) <= spare / 2;
  });
}

async function open(model: LlamaModel, layouts: Layout[], threads: number): Promise<LoadedModel> {
  const wrapper = wrapperFor(model);
  const format = adoptCallFormat(wrapper);
  for (const { window, slots } of layouts) {
    const options = { contextSize: window, sequences: slots, threads };
    const context = await model.createContext({ ...options, failedCreationRemedy: false }).catch(console.error);
    if (!context) continue;
    const sequences = Array.from({ length: slots }, () => context.getSequence({ contextShift: neverShift(window) }));
    return { model, wrapper, format, window: Math.min(window, context.contextSize), slots: new Slots(sequences) };
  }
  throw new Refusal("memory", `a window of ${layouts.at(-1)?.window} tokens does not fit beside its weights`);
}

/** The library would forget the start of the chat. It asks how much to drop first, and only there can it be stopped. */
export function neverShift(window: number): { size(): never } {
  return {
    size() {
      throw new Refusal("full", String(window));
    },
  };
}

/** llama.cpp logs why it could not load a model, and throws only that it could not. */
function explain(error: Error, errors: readonly string[]): Refusal {
  const said = (pattern: RegExp): string | undefined =>
    [...errors, error.message].find((line) => pattern.test(line))?.replace(/^(\w+: )?(error loading model: )?/, "");
  const memory = error instanceof InsufficientMemoryError ? error.message : said(OUT_OF_MEMORY);
  if (memory) return new Refusal("memory", memory);
  const unknown = said(/unknown (model architecture|pre-tokenizer)/);
  if (unknown) return new Refusal("unknown", unknown);
  const damage = said(BAD_FILE);
  return damage ? new Refusal("damaged", damage) : new Refusal("other", errors[0] ?? error.message);
}

export async function loadModel(options: LoadOptions, post: (message: FromEngine) => void): Promise<LoadedModel> {
  const errors: string[] = [];
  const llama = await start(options, errors);
  post({ type: "backend", gpu: llama.gpu });
  const insights = await inspect(options.path, llama);
  await assertWeightsFit(llama, insights);
  const { free } = await memoryOf(llama);
  const contextSize = Math.min(options.window ?? WINDOW_ON_GPU, insights.trainContextSize ?? WINDOW_ON_GPU);
  const model = await llama
    .loadModel({
      modelPath: options.path,
      gpuLayers: llama.gpu ? { fitContext: { contextSize } } : 0,
      onLoadProgress: () => post({ type: "working" }),
    })
    .catch(async (error: Error) => {
      // Its log reaches this thread a moment later.
      await new Promise((resolve) => setTimeout(resolve, 100));
      throw explain(error, errors);
    });
  const threads = options.threads ?? threadsFor(llama.cpuMathCores, availableParallelism());
  return open(model, await layoutsOf(model, free, options.window), threads);
}
