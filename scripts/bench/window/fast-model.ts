import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export const PROMPT = "Write at length.";
const DELTAS_PER_SECOND = 2000;
const DELTAS_PER_ANSWER = 10_000;

export interface FastModel extends Disposable {
  baseUrl: string;
  /** How many deltas it has sent. */
  sent(): number;
}

function section(number: number): string[] {
  const prose = `The **reader** of part ${number} takes one line at a time, and hands it to \`parse\` before it goes on. `;
  const code = `\`\`\`ts\n${`const line${number} = await reader.next({ limit: ${number} });\n`.repeat(8)}\`\`\``;
  const table = `| Name | Lines |\n| --- | --- |\n${`| part | ${number} |\n`.repeat(4)}`;
  const text = `## Part ${number}\n\n${`${prose.repeat(4)}\n\n`.repeat(2)}${`- ${prose}\n`.repeat(3)}\n${code}\n\n${table}\n`;
  return text.match(/\S+\s*/g) ?? [];
}

function chunk(content: string, finishReason: string | null = null): string {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason: finishReason }] })}\n\n`;
}

/** Answers `PROMPT` with Markdown at a steady pace, never the same twice, and anything else, such as a summary, at once. */
export async function startFastModel(): Promise<FastModel> {
  let [sent, sections] = [0, 0];

  async function stream(response: ServerResponse): Promise<void> {
    const start = performance.now();
    const words: string[] = [];
    for (let count = 0; count < DELTAS_PER_ANSWER && !response.destroyed; await setTimeout(2)) {
      const due = Math.min(((performance.now() - start) * DELTAS_PER_SECOND) / 1000, DELTAS_PER_ANSWER);
      for (; count < due; count++, sent++) {
        if (words.length === 0) words.push(...section(++sections));
        response.write(chunk(words.shift() ?? ""));
      }
    }
  }

  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return void response.writeHead(404).end();
    const { messages } = (await json(request)) as { messages: { content: unknown }[] };
    response.setHeader("content-type", "text/event-stream");
    if (String(messages.at(-1)?.content).split("\n").includes(PROMPT)) await stream(response);
    else response.write(chunk("The user asked questions, and they were answered."));
    response.end(`${chunk("", "stop")}data: [DONE]\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    sent: () => sent,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
