import type { InspectorResults, Methods } from "@tiller/protocol";
import type { Boundary } from "@tiller/workspace";
import { withoutTokens } from "../masking.ts";
import type { MethodParts } from "../methods.ts";

/** What the transcript opens on request: steps, files and remote images. */
export function createInspectorMethods(parts: MethodParts): Pick<Methods, keyof InspectorResults> {
  const { chats, store, runLogs, profiles, web } = parts;
  const boundaryOf = (chatId: string): Boundary => parts.boundaryOf(chats.get(chatId).workspace);
  return {
    async "steps.list"({ chatId, turnId }) {
      const { listSteps } = await import("./steps.ts");
      return withoutTokens(listSteps(store, chats.stateOf(chatId), turnId));
    },
    async "steps.request"({ chatId, turnId, step }) {
      const { sentRequest } = await import("./sent-request.ts");
      const turnIds = chats.stateOf(chatId).turns.map(({ id }) => id);
      return sentRequest(runLogs, turnIds, turnId, step);
    },
    async "files.locate"({ chatId, paths }) {
      const { locateFile } = await import("./view-file.ts");
      const boundary = boundaryOf(chatId);
      return { paths: paths.map((path) => locateFile(boundary, path)) };
    },
    async "files.view"({ chatId, path, reveal = false }) {
      const { viewFile } = await import("./view-file.ts");
      return viewFile(boundaryOf(chatId), path, { reveal, keys: profiles.secrets });
    },
    "images.fetch": ({ url }) => web.image(url),
  };
}
