// Adds a provider for Cohere's own chat protocol (POST /v2/chat).

/** @param {import("./tiller-extension.d.ts").Message} message */
function toWire(message) {
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.text };
  if (message.role === "user" || !message.toolCalls.length) return { role: message.role, content: message.text };
  const calls = message.toolCalls.map(({ id, ...called }) => ({ id, type: "function", function: called }));
  return { role: "assistant", tool_plan: message.text || undefined, tool_calls: calls };
}

async function* eventsOf(body) {
  let rest = "";
  for await (const piece of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + piece).split("\n");
    rest = lines.pop();
    for (const line of lines) if (/^data: ?\{/.test(line)) yield JSON.parse(line.slice("data:".length));
  }
}

/** @param {import("./tiller-extension.d.ts").ExtensionApi} api */
export function register(api) {
  api.addProvider({
    name: "cohere",
    baseUrl: "https://api.cohere.com",
    models: ["command-a-03-2025"],
    async *stream({ model, system, messages, tools, temperature, maxOutputTokens }, context) {
      const { baseUrl, apiKey, headers, signal } = context;
      const response = await fetch(`${baseUrl}/v2/chat`, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          ...(apiKey && { authorization: `Bearer ${apiKey}` }),
          ...headers,
        },
        body: JSON.stringify({
          model,
          stream: true,
          messages: [{ role: "system", content: system }, ...messages.map(toWire)],
          tools: tools.length ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
          temperature,
          max_tokens: maxOutputTokens,
        }),
        signal,
      });
      if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });

      let call;
      for await (const { type, delta } of eventsOf(response.body)) {
        const { content, tool_plan: plan, tool_calls: piece } = delta?.message ?? {};
        if (type === "content-delta" && content.thinking) yield { type: "reasoning", text: content.thinking };
        else if (type === "content-delta") yield { type: "text", text: content.text ?? "" };
        else if (type === "tool-plan-delta") yield { type: "text", text: plan ?? "" };
        else if (type === "tool-call-start") call = { id: piece.id, arguments: "", ...piece.function };
        else if (type === "tool-call-delta") call.arguments += piece.function.arguments ?? "";
        else if (type === "tool-call-end") yield { type: "tool_call", ...call };
        else if (type === "message-end") {
          const { finish_reason: reason, error, usage } = delta;
          if (reason === "ERROR" || reason === "TIMEOUT") throw Object.assign(new Error(error), { status: 500 });
          yield {
            type: "finish",
            reason: reason === "MAX_TOKENS" ? "length" : "stop",
            inputTokens: usage?.tokens?.input_tokens,
            outputTokens: usage?.tokens?.output_tokens,
          };
        }
      }
    },
  });
}
