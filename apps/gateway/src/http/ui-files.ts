import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { FastifyInstance } from "fastify";
import { noSuchRoute } from "./errors.ts";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".ttf", "font/ttf"],
  [".woff", "font/woff"],
  [".woff2", "font/woff2"],
]);

/** The names that the build gives. Nothing is decoded and no name starts with a dot, so none leads out of the folder. */
const FILE_PATH = /^(\/assets)?\/[\w-][\w.-]*$/;

/** Serves the built interface. `@fastify/static` would add some 35 ms to every start. */
export function addUiFiles(server: FastifyInstance, folder: string): void {
  server.get("/*", async (request, reply) => {
    const [asked = ""] = request.url.split("?");
    const path = asked === "/" ? "/index.html" : asked;
    const type = TYPES.get(extname(path));
    if (!type || !FILE_PATH.test(path)) noSuchRoute(request);
    const body = await readFile(join(folder, path)).catch(() => noSuchRoute(request));
    return reply.type(type).send(body);
  });
}
