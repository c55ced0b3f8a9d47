import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export const PROMPT = "Write at length.";
/** In deltas a second. */
export const FLOOD = 2000;
const ANSWER_SECONDS = 5;

export interface Pace {
  perSecond: number;
  /** About one delta in this many is a word that occurs only once, such as `mark12x`. */
  markEvery?: number;
}

export interface FastModel extends Disposable {
  baseUrl: string;
  /** How many deltas it has sent. */
  sent(): number;
  /** When each mark was written, by the clock that all processes share. */
  marks: ReadonlyMap<string, number>;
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
export async function startFastModel({ perSecond, markEvery = Number.POSITIVE_INFINITY }: Pace): Promise<FastModel> {
  const [marks, perAnswer] = [new Map<string, number>(), perSecond * ANSWER_SECONDS];
  let [sent, sections] = [0, 0];

  function marked(word: string): string {
    // Only a plain word, so that the Markdown stays as it is.
    if (sent < (marks.size + 1) * markEvery || !/^[a-z]+ $/.test(word)) return word;
    const mark = `mark${marks.size + 1}x`;
    marks.set(mark, Date.now());
    return `${mark} `;
  }

  async function stream(response: ServerResponse): Promise<void> {
    const start = performance.now();
    const words: string[] = [];
    for (let count = 0; count < perAnswer && !response.destroyed; await setTimeout(2)) {
      const due = Math.min(((performance.now() - start) * perSecond) / 1000, perAnswer);
      for (; count < due; count++, sent++) {
        if (words.length === 0) words.push(...section(++sections));
        response.write(chunk(marked(words.shift() ?? "")));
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
    marks,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
