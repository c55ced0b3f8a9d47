import type { BrowserCommand, BrowserPage, BrowserVisit } from "@tiller/client";
import * as z from "zod";
import type { History } from "./history.ts";
import type { Pages } from "./pages.ts";
import { isWebAddress, type Partition } from "./partition.ts";

const Command: z.ZodType<BrowserCommand> = z.union([
  z.object({ type: z.literal("open"), url: z.string().refine(isWebAddress) }),
  z.object({ type: z.literal("answer"), isAccepted: z.boolean() }),
  z.object({
    type: z.enum(["back", "forward", "reload", "stop", "take-over", "hand-back", "dismiss-notice", "close"]),
  }),
]);
const CommandRequest = z.object({ chatId: z.string(), command: Command });
const Area = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const PlaceRequest = z.object({ chatId: z.string(), area: Area.nullable() });

/** What the interface's panel can ask, each with the argument that came over IPC. */
export interface Panel {
  command(request: unknown): Promise<void>;
  place(request: unknown): void;
  state(chatId: unknown): BrowserPage | null;
  history(): BrowserVisit[];
  clear(what: unknown): Promise<void>;
}

export function createPanel(pages: Pages, partition: Partition, history: History): Panel {
  return {
    async command(request) {
      const { chatId, command } = CommandRequest.parse(request);
      const page = command.type === "open" ? pages.ensure(chatId) : pages.get(chatId);
      if (!page) return;
      if (command.type === "close") return pages.close(chatId);
      if (command.type === "hand-back") return page.setDriver("agent");
      if (command.type === "take-over") return page.setDriver("user");
      if (command.type === "dismiss-notice") return page.setNotice(null);
      if (command.type === "answer") return page.answer(command.isAccepted);
      page.touch();
      page.answer(false);
      if (command.type === "open") await page.open(command.url);
      if (command.type === "back") page.contents.navigationHistory.goBack();
      if (command.type === "forward") page.contents.navigationHistory.goForward();
      if (command.type === "reload") page.contents.reload();
      if (command.type === "stop") page.contents.stop();
    },
    place(request) {
      const { chatId, area } = PlaceRequest.parse(request);
      pages.place(chatId, area);
    },
    state: (chatId) => pages.get(z.string().parse(chatId))?.state ?? null,
    history: () => history.visits,
    async clear(what) {
      if (z.enum(["history", "site-data"]).parse(what) === "history") return history.clear();
      // An open page would write its data straight back.
      pages.closeAll();
      await partition.clearSiteData();
    },
  };
}
