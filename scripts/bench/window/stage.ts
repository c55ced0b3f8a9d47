import { setTimeout } from "node:timers/promises";
import { launch, missingForWindow, type OpenWindow, openScreen } from "../../../apps/desktop/test/electron.ts";
import { writeLongChat } from "../../../apps/desktop/test/long-chat.ts";
import { createClient } from "../../../packages/client/src/index.ts";
import { tempFolder } from "../../../packages/testkit/src/index.ts";
import { buildAll } from "../../build/targets.ts";
import { root } from "../../setup/locations.mjs";
import { type FastModel, FLOOD, type Pace, PROMPT, startFastModel } from "./fast-model.ts";

export interface Stage extends OpenWindow, AsyncDisposable {
  model: FastModel;
  /** Opens the nth chat. Gives the time from the click to the frame that shows its last answer. */
  open(index: number): Promise<number>;
  /** Does the work while answers stream into the nth chat, one after another. Gives the deltas a second. */
  whileStreaming(index: number, work: () => Promise<void>): Promise<number>;
}

const titleOf = (index: number): string => `Chat ${index}.`;

/** Runs in the page. */
const TIME_OPENING = `async (title, ending) => {
  const link = [...document.querySelectorAll("nav :is(a, button)")].find((one) => one.textContent.includes(title));
  const isShown = (line) => line.textContent === ending && line.checkVisibility({ visibilityProperty: true })
    && line.getBoundingClientRect().bottom < innerHeight;
  const start = performance.now();
  link.click();
  do await new Promise(requestAnimationFrame);
  while (![...document.querySelectorAll(".transcript p")].some(isShown));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}`;

/** The built app in Electron, on a data folder with chats of these many messages. */
export async function startStage(sizes: readonly number[], pace: Pace = { perSecond: FLOOD }): Promise<Stage> {
  const missing = missingForWindow();
  if (missing) throw new Error(`This benchmark needs ${missing}.`);
  await buildAll();
  await using stack = new AsyncDisposableStack();
  const [home, workspace] = [stack.use(tempFolder()).path, stack.use(tempFolder()).path];
  const ids = sizes.map((messages, index) => writeLongChat(home, { title: titleOf(index), messages, workspace }));
  const model = stack.use(await startFastModel(pace));
  const window = await launch([root, "--workspace", workspace], {
    ...stack.use(await openScreen()).env,
    TILLER_HOME: home,
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: "bench",
    CONTEXT_WINDOW_TOKENS: "400000",
  });
  stack.defer(() => window.electron.close());
  const { page } = window;
  page.setDefaultTimeout(120_000);
  const client = async (): Promise<ReturnType<typeof createClient>> =>
    createClient(await page.evaluate(`({ url: location.origin, token: sessionStorage.getItem("token") })`));
  const ending = stack.move();

  return {
    ...window,
    model,
    async open(index) {
      await page.getByRole("navigation").getByText(titleOf(index)).waitFor();
      const ending = `That was answer ${(sizes[index] ?? 0) / 2}.`;
      return page.evaluate(`(${TIME_OPENING})(${JSON.stringify(titleOf(index))}, ${JSON.stringify(ending)})`);
    },
    async whileStreaming(index, work) {
      const [gateway, chatId = ""] = [await client(), ids[index]];
      let isWanted = true;
      const turns = (async () => {
        while (isWanted) {
          const before = model.sent();
          await gateway.call("turns.start", { chatId, text: PROMPT });
          while ((await gateway.call("chats.get", { chatId })).status !== "idle") await setTimeout(100);
          if (model.sent() === before) throw new Error("A turn streamed nothing, so the figures would mean nothing.");
        }
      })();
      const measured = (async () => {
        while (isWanted && model.sent() === 0) await setTimeout(50);
        const [start, before] = [performance.now(), model.sent()];
        await work();
        return ((model.sent() - before) * 1000) / (performance.now() - start);
      })();
      const rate = await Promise.race([measured, turns.then(() => 0)]).finally(() => {
        isWanted = false;
      });
      await turns;
      if (window.errors.length > 0) throw new Error(`The window reported: ${window.errors.join("\n")}`);
      return rate;
    },
    [Symbol.asyncDispose]: () => ending.disposeAsync(),
  };
}
