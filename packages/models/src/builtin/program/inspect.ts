import { type GgufFileInfo, GgufInsights, type Llama, readGgufFileInfo } from "node-llama-cpp";
import { assertHeaderFits } from "./header-bounds.ts";
import { Refusal } from "./refusal.ts";

async function readHeader(path: string): Promise<GgufFileInfo> {
  try {
    assertHeaderFits(path);
    return await readGgufFileInfo(path, { sourceType: "filesystem", logWarnings: false });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code, message, path: part } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new Refusal("damaged", `${part} is missing`);
    if (code?.startsWith("E") && !code.startsWith("ERR_")) throw new Refusal("other", message);
    throw new Refusal("damaged", /magic/i.test(message) ? "it is not a GGUF file" : "its header cannot be read");
  }
}

/** Reads only the file's header, and refuses what is not a chat model before memory is spent on it. */
export async function inspect(path: string, llama: Llama): Promise<GgufInsights> {
  const info = await readHeader(path);
  const architecture = info.metadata.general?.architecture;
  if (!architecture || !info.fullTensorInfo?.length) throw new Refusal("damaged", "it holds no model");
  // The library reads zeros past the end of a file.
  if (info.fullTensorInfo.some(({ name }) => !name)) throw new Refusal("damaged", "it ends within its header");
  // Some embedding and ranking models keep the template of the chat model that they were made from.
  if (Number(info.architectureMetadata.pooling_type) > 0) throw new Refusal("not_chat", "it makes embeddings");
  if (!info.metadata.tokenizer?.chat_template) throw new Refusal("not_chat", "it has no chat template");
  const insights = await GgufInsights.from(info, llama).catch(() => {
    throw new Refusal("damaged", "its tensors have no known type or size");
  });
  if (!insights.isSupportedByLlamaCpp) throw new Refusal("unknown", `its architecture is ${architecture}`);
  return insights;
}
