import type { ToolSpec } from "@tiller/agent";
import { type ChatWrapper, LlamaText, QwenChatWrapper, SpecialTokensText } from "node-llama-cpp";
import { fields } from "../../exchange/fields.ts";
import { readCall } from "../../text-calls/formats.ts";
import { endOfObject } from "../../text-calls/json-text.ts";
import { objectShape } from "./functions.ts";
import { bareValue, jsonGrammar, taggedGrammar } from "./grammar.ts";

/** How a model writes a call's arguments. */
export interface CallFormat {
  /** What stands between the tool's name and its arguments. */
  opening(tool: ToolSpec): LlamaText;
  grammar(tool: ToolSpec): string;
  /** The arguments as JSON, once they are complete. */
  read(tool: ToolSpec, written: string): string | undefined;
}

function jsonFormat({ settings }: ChatWrapper): CallFormat {
  return {
    opening({ name }) {
      const { values } = LlamaText(settings.functions.call.paramsPrefix);
      return LlamaText(
        values.map((value, index) => {
          // A space belongs to the token after it, so the model is left to write it.
          const filled = (text: string): string =>
            text.replaceAll("{{functionName}}", name).replace(/ +$/, index === values.length - 1 ? "" : "$&");
          if (typeof value === "string") return filled(value);
          return value instanceof SpecialTokensText ? new SpecialTokensText(filled(value.value)) : value;
        }),
      );
    },
    grammar: ({ parameters }) => jsonGrammar(objectShape(parameters)),
    read(_tool, written) {
      const start = written.indexOf("{");
      const end = start < 0 ? undefined : endOfObject(written, start);
      return end === undefined ? undefined : written.slice(start, end);
    },
  };
}

const TAGGED: CallFormat = {
  opening: () => LlamaText(">\n"),
  grammar: ({ parameters }) => taggedGrammar(objectShape(parameters)),
  read(tool, written) {
    if (!/(^|<\/parameter>\n)<\/function>/.test(written)) return undefined;
    return readCall(`<function=${tool.name}>\n${written}`, 0, [tool])?.arguments;
  },
};

/**
 * The model's format. The library would have Qwen 3.5 put JSON into one parameter named `params`, and would quote
 * every result as JSON, so for Qwen the wrapper is changed to write history as the model's own template does.
 */
export function adoptCallFormat(wrapper: ChatWrapper): CallFormat {
  if (!(wrapper instanceof QwenChatWrapper)) return jsonFormat(wrapper);
  const { call, result } = wrapper.settings.functions;
  wrapper.generateFunctionCallResult = (_name, _params, text) => LlamaText([result.prefix, text, result.suffix]);
  if (wrapper.variation === "3") return jsonFormat(wrapper);
  Object.assign(wrapper.settings.segments?.thought ?? {}, { reopenAfterFunctionCalls: true });
  wrapper.generateFunctionCall = (name, params) => {
    const entries = Object.entries(fields(params));
    const parameters = entries.map(([key, value]) => `<parameter=${key}>\n${bareValue(value)}\n</parameter>\n`);
    return LlamaText([call.prefix, `${name}>\n`, parameters, "</function>\n", new SpecialTokensText("</tool_call>")]);
  };
  return TAGGED;
}
