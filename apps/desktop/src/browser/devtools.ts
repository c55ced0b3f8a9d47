import type { Debugger } from "electron";
import { BrowserFailure, unlessGone } from "./failure.ts";
import { type Inspector, REPORT_PASSWORD, WORLD } from "./inspector.ts";

export interface Frame {
  id: string;
  /** Changes with each document. */
  loaderId: string;
  url: string;
  /** A frame in another process has a session of its own. */
  session: string | undefined;
  parent: Frame | undefined;
}

/** Without `node`, the frame's document. */
export interface NodeAt {
  frame: Frame;
  node?: number | undefined;
}

interface FrameTree {
  frame: { id: string; loaderId: string; url: string; parentId?: string };
  childFrames?: FrameTree[];
}

interface Evaluation {
  result: { value?: unknown; objectId?: string };
  exceptionDetails?: { text: string };
}

export interface DevToolsListener {
  onPassword(field: string, value: string): void;
  onFilePicker(): void;
}

const TIMEOUT_MS = 10_000;
const MAX_FRAMES = 30;
/** The print dialog is the system's, and would block the window. */
const NO_PRINTING = "window.print = () => {}";

/** One page over the Chrome DevTools Protocol, with its frames in other processes. No port is opened. */
export class DevTools {
  readonly ready: Promise<void>;
  /** The page's own requests for data that are under way, with the time that each began. */
  readonly requests = new Map<string, number>();
  /** The page did not answer the last thing that it was asked. */
  isStuck = false;
  readonly #debugger: Debugger;
  readonly #script: string;
  readonly #sessions = new Set<string>();
  #worlds: { session: string; frameId: string; id: number }[] = [];

  constructor(target: Debugger, script: string, listener: DevToolsListener) {
    this.#debugger = target;
    this.#script = script;
    target.attach("1.3");
    target.on("message", (_, method, params, session) => {
      if (method === "Runtime.executionContextCreated" && params.context.name === WORLD)
        this.#worlds.push({ session, frameId: params.context.auxData.frameId, id: params.context.id });
      if (method === "Runtime.executionContextDestroyed") this.#forgetWorlds(session, params.executionContextId);
      if (method === "Runtime.executionContextsCleared") this.#forgetWorlds(session);
      if (method === "Target.detachedFromTarget") this.#forgetWorlds(params.sessionId);
      if (method === "Target.attachedToTarget") this.#adopt(params.sessionId);
      if (method === "Target.detachedFromTarget") this.#sessions.delete(params.sessionId);
      if (method === "Page.fileChooserOpened") listener.onFilePicker();
      if (method === "Runtime.bindingCalled") listener.onPassword(...(JSON.parse(params.payload) as [string, string]));
      if (method === "Page.frameNavigated" && !params.frame.parentId) this.requests.clear();
      if (method === "Network.requestWillBeSent" && ["XHR", "Fetch", "Script"].includes(params.type))
        this.requests.set(params.requestId, performance.now());
      if (method === "Network.loadingFinished" || method === "Network.loadingFailed")
        this.requests.delete(params.requestId);
    });
    this.ready = this.#prepare(undefined);
  }

  async send<Result = unknown>(method: string, params: object = {}, session?: string): Promise<Result> {
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(() => {
      this.isStuck = true;
      late.reject(new BrowserFailure("timeout", "The page is not responding. Open it again."));
    }, TIMEOUT_MS);
    try {
      const result = await Promise.race([this.#debugger.sendCommand(method, params, session), late.promise]);
      this.isStuck = false;
      return result;
    } finally {
      clearTimeout(timer);
    }
  }

  /** The main frame comes first, and each frame after its parent. */
  async frames(): Promise<[Frame, ...Frame[]]> {
    const frames = new Map<string, Frame>();
    const add = ({ frame: { id, loaderId, url, parentId }, childFrames = [] }: FrameTree, session?: string): void => {
      const parent = frames.get(parentId ?? "");
      if (parent || !frames.size) frames.set(id, { id, loaderId, url, session, parent });
      for (const child of childFrames) add(child, session);
    };
    for (const session of [undefined, ...this.#sessions]) {
      const asking = this.send<{ frameTree: FrameTree }>("Page.getFrameTree", {}, session);
      const tree = await (session ? asking.catch(unlessGone) : asking);
      if (tree) add(tree.frameTree, session);
    }
    return [...frames.values()] as [Frame, ...Frame[]];
  }

  /** As many as are read for a snapshot. */
  async firstFrames(): Promise<Frame[]> {
    return (await this.frames()).slice(0, MAX_FRAMES);
  }

  /** The iframe element that holds a frame. */
  async ownerOf({ id, parent }: Frame): Promise<NodeAt | undefined> {
    if (!parent) return undefined;
    const owner = await this.send<{ backendNodeId: number }>("DOM.getFrameOwner", { frameId: id }, parent.session);
    return { frame: parent, node: owner.backendNodeId };
  }

  async inspect<Name extends keyof Inspector>(
    { frame: { id, session }, node }: NodeAt,
    method: Name,
    ...args: Parameters<Inspector[Name]>
  ): Promise<Awaited<ReturnType<Inspector[Name]>>> {
    const world = { executionContextId: await this.#worldOf(id, session) };
    const resolved =
      node &&
      (await this.send<{ object: { objectId: string } }>(
        "DOM.resolveNode",
        { ...world, backendNodeId: node },
        session,
      ));
    const on = resolved ? { objectId: resolved.object.objectId } : world;
    const call = {
      ...on,
      functionDeclaration: `function (...args) { return inspector.${method}.apply(${node ? "this" : "document"}, args) }`,
      arguments: args.map((value) => ({ value })),
      awaitPromise: true,
      returnByValue: true,
    };
    const { result, exceptionDetails } = await this.send<Evaluation>("Runtime.callFunctionOn", call, session);
    if (resolved) this.#debugger.sendCommand("Runtime.releaseObject", on, session).catch(() => {});
    if (exceptionDetails) throw new Error("The page could not be inspected.");
    return result.value as Awaited<ReturnType<Inspector[Name]>>;
  }

  #forgetWorlds(session: string, id?: number): void {
    this.#worlds = this.#worlds.filter((world) => world.session !== session || (id !== undefined && world.id !== id));
  }

  /** Electron attaches anew when the page changes process, which can leave several worlds of one name. */
  async #worldOf(frameId: string, session: string | undefined): Promise<number> {
    const evaluate = (expression: string, contextId: number): Promise<Evaluation> =>
      this.send("Runtime.evaluate", { expression, contextId, returnByValue: true }, session);
    for (const { id } of this.#worlds.filter(
      (world) => world.frameId === frameId && world.session === (session ?? ""),
    )) {
      const answer = await evaluate("typeof globalThis.inspector?.facts", id).catch(unlessGone);
      if (answer?.result.value === "function") return id;
    }
    const where = { frameId, worldName: WORLD };
    const made = await this.send<{ executionContextId: number }>("Page.createIsolatedWorld", where, session);
    await evaluate(this.#script, made.executionContextId);
    return made.executionContextId;
  }

  async #prepare(session: string | undefined): Promise<void> {
    const commands: [string, object?][] = [
      ["Page.enable"],
      ["Runtime.enable"],
      ["Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }],
      ["Runtime.addBinding", { name: REPORT_PASSWORD, executionContextName: WORLD }],
      ["Page.addScriptToEvaluateOnNewDocument", { source: this.#script, worldName: WORLD, runImmediately: true }],
      ["Page.addScriptToEvaluateOnNewDocument", { source: NO_PRINTING }],
      ["Page.setInterceptFileChooserDialog", { enabled: true, cancel: true }],
      // The page works as if it were in front, while the keyboard stays with the chat.
      ["Emulation.setFocusEmulationEnabled", { enabled: true }],
      [
        "Target.setAutoAttach",
        { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: [{ type: "iframe" }] },
      ],
    ];
    await Promise.all(commands.map(([method, params]) => this.send(method, params, session)));
  }

  #adopt(session: string): void {
    this.#sessions.add(session);
    // It fails if the frame goes at once.
    this.#prepare(session).catch(() => {});
  }
}
