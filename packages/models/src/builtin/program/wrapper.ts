import { ChatWrapper, type LlamaModel, QwenChatWrapper, resolveChatWrapper } from "node-llama-cpp";

const CHATML_CALL_MARKS = ["<|im_start|>", "<tool_call>", "<args-json-object>"];

/**
 * What turns a chat into this model's prompt. Some templates, such as SmolLM3's, ask for calls in the form that Qwen 3
 * has too, but leave earlier calls out of the history. The library would then teach the model a syntax of its own.
 */
export function wrapperFor(model: LlamaModel): ChatWrapper {
  const wrapper = resolveChatWrapper(model, { warningLogs: false });
  const template = model.fileInfo.metadata.tokenizer?.chat_template ?? "";
  const isMadeUp = wrapper.settings.functions.call.prefix === ChatWrapper.defaultSettings.functions.call.prefix;
  const asksForCalls = CHATML_CALL_MARKS.every((mark) => template.includes(mark));
  return isMadeUp && asksForCalls ? new QwenChatWrapper({ variation: "3" }) : wrapper;
}
