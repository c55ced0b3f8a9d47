import { type Agent, request } from "node:http";
import { Readable } from "node:stream";
import type { HttpRequest } from "@tiller/client";

/** Node's `fetch` gives up on an answer after five minutes, and checks can take longer. Nor may a proxy see the token. */
export function sendThrough(agent: Agent, url: URL, { body, ...options }: HttpRequest): Promise<Response> {
  return new Promise((resolve, reject) => {
    request(url, { ...options, agent }, (answer) => {
      try {
        resolve(new Response(Readable.toWeb(answer) as ReadableStream, { status: answer.statusCode }));
      } catch (error) {
        // A status that cannot have a body, which Tiller never sends.
        reject(error);
      }
    })
      .on("error", reject)
      .end(body);
  });
}
