import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { createStreamMask, maskSecrets } from "@tiller/diagnostics";
import {
  describeIssues,
  type LogEvent,
  type Method,
  type MethodParams,
  type MethodResults,
  methodParams,
  type Notification,
  TillerError,
} from "@tiller/protocol";
import { Shell } from "@tiller/shell";
import { BlobStore } from "@tiller/store";
import { realPath } from "@tiller/workspace";
import { Briefings } from "./briefing/briefings.ts";
import { loadPrompts } from "./briefing/prompt.ts";
import { Browser } from "./browser/browser.ts";
import { LazyLedgers } from "./changes/lazy-ledgers.ts";
import { Chats } from "./chats/chats.ts";
import { optionsOf } from "./chats/options.ts";
import { sendNextQueued } from "./chats/queue.ts";
import { ReadAhead } from "./chats/read-ahead.ts";
import { Relay } from "./chats/relay.ts";
import { Turns } from "./chats/turns.ts";
import { watchOthers } from "./chats/watch-others.ts";
import { logEvent } from "./diagnostics/event-logging.ts";
import { visualCppNotices } from "./diagnostics/visual-cpp.ts";
import { ModelDownloads } from "./downloads/methods.ts";
import type { Embedder } from "./embed/embedder.ts";
import { Extensions } from "./extensions/extensions.ts";
import { Library } from "./library/library.ts";
import { withoutTokens } from "./masking.ts";
import type { Attachments } from "./mcp/attached.ts";
import { McpServers } from "./mcp/mcp-servers.ts";
import { Memory } from "./memory/memory.ts";
import { createMethods } from "./methods.ts";
import { Models } from "./models/models.ts";
import { Profiles } from "./models/profiles.ts";
import type { BaseParts, Parts } from "./parts.ts";
import { RuleBook } from "./permissions/rule-book.ts";
import { Preferences } from "./preferences/preferences.ts";
import { RunLogs } from "./run-log/run-logs.ts";
import { following } from "./settings/following.ts";
import { loadConfiguration } from "./settings/load.ts";
import { createRuntimeLogger, logOptionsOf } from "./settings/log.ts";
import { SECRET_SETTINGS } from "./settings/schema.ts";
import { announceIfReply } from "./start-up/first-reply.ts";
import { reopeningOnDamage } from "./storage/reopening.ts";
import { Storage } from "./storage/storage.ts";
import { composeScopes, type ScopeFor } from "./turn-scope.ts";
import { Verifications } from "./verification/verifications.ts";
import { version } from "./version.ts";
import { Web } from "./web/web.ts";
import { createBoundaries, dataPathsOf } from "./workspaces/boundaries.ts";

export interface RuntimeOptions {
  /** `TILLER_PASSPHRASE` is taken out of it, so that no child process inherits that. */
  env: NodeJS.ProcessEnv;
  /** Where new chats open unless `AGENT_WORKSPACE` names a folder. */
  startedIn?: string | undefined;
  /** A headless run uses the environment's model as given. In the app, a saved one comes first. */
  headless?: boolean;
  /** Settings from the command line, under the names of their variables. They come before the environment. */
  flags?: Record<string, string | undefined> | undefined;
  embedder?: Embedder | undefined;
}

export interface Runtime {
  /** Validates the parameters, as they may come from another process. */
  call<Name extends Method>(method: Name, params: MethodParams<Name>): Promise<MethodResults[Name]>;
  /** Listeners are called in the order of the log, after the commit. Returns a function that unsubscribes. */
  subscribe(listener: (notification: Notification) => void): () => void;
  /** Stops all commands. Running turns are left interrupted. */
  close(): Promise<void>;
}

/** What is kept when the runtime is opened again for a repair. */
interface Lasting {
  readonly passphrase: string | undefined;
  readonly browser: Browser;
  readonly attachments: Attachments;
}

/** Throws a TillerError if the configuration is wrong, or the data folder cannot be used. */
export function createRuntime(options: RuntimeOptions): Runtime {
  const passphrase = options.env.TILLER_PASSPHRASE;
  delete options.env.TILLER_PASSPHRASE;
  // It is offered once for each process, so it has to outlast a reopening.
  const browser = new Browser();
  const lasting: Lasting = { passphrase, browser, attachments: new Map() };
  const runtime = reopeningOnDamage((onRepairable) => openRuntime(options, lasting, onRepairable));
  return { ...runtime, close: () => runtime.close().finally(() => browser.close()) };
}

/** The composition root. */
function openRuntime(options: RuntimeOptions, lasting: Lasting, onRepairable: () => void): Runtime {
  const { passphrase, browser, attachments } = lasting;
  const { env, startedIn, headless = false, flags, embedder } = options;
  const configuration = loadConfiguration(env, flags);
  const { settings, folders, notices } = configuration;
  const envForKeys = passphrase ? { ...env, TILLER_PASSPHRASE: passphrase } : env;
  const profiles = new Profiles(configuration, envForKeys, headless, (name) => store.facts.get(name));
  const keys = profiles.secrets;
  const preferences = new Preferences(configuration, profiles);
  const logger = createRuntimeLogger(configuration, keys);
  const storage = new Storage(configuration, onRepairable);
  const { store } = storage;
  const shell = new Shell({
    env,
    get sandbox() {
      return settings.SANDBOX;
    },
    folder: storage.folders.sessions,
    withheld: [...SECRET_SETTINGS],
    get maxJobs() {
      return settings.MAX_BACKGROUND_PROCESSES;
    },
    mask: () => createStreamMask(keys, { keysOnly: true }),
  });
  const promptFor = loadPrompts(configuration, shell.name);

  const listeners = new Set<(notification: Notification) => void>();
  function show(notification: Notification): void {
    for (const listener of listeners) listener(notification);
  }
  function publish(notification: Notification): void {
    const event = notification.method === "event" ? notification.params : undefined;
    // Live text has been masked as a stream, where a token can span two pieces.
    const shown = event?.seq === undefined ? notification : withoutTokens(notification);
    if (event?.seq !== undefined) record(event);
    show(shown);
    announceIfReply(notification);
    // A script asked for one turn, and must not start on what was queued in the window.
    if (event && !headless) sendNextQueued(chats, turns, event);
  }
  function record(event: LogEvent): void {
    logEvent(logger, event);
    runLogs.record(event);
    memory.observe(event);
    library.observe(event);
    if (event.type === "turn.finished") setImmediate(() => ledgers.collectIfOpen());
    if (event.type === "turn.interrupted") ledgers.recover(chats.stateOf(event.chatId));
  }
  const host = { store, keys, notify: publish, maxLiveOutputChars: settings.STREAM_TOOL_BUFFER_MAX };
  const chats = new Chats(host, join(folders.data, "scratch"), storage);
  const readAhead = new ReadAhead(chats);
  const dataPaths = (): string[] => [...dataPathsOf(configuration), ...(embedder?.hiddenPaths ?? [])];
  // What another process commits is only shown: that process keeps the run log and sends what is queued.
  const stopWatching = headless ? undefined : watchOthers(store, chats, logger, show);
  const ledgers = new LazyLedgers({
    storage,
    haltFor: (chatId, error) => chats.haltFor(chatId, error),
    dataPaths: following(configuration, dataPaths),
    settings,
    logger,
    report: (chatId, event) => chats.report(chatId, event),
  });
  void preferences.follow();
  const undosFinished = ledgers.finishUndos();
  const blobs = new BlobStore(storage.folders.blobs);
  const boundaryOf = createBoundaries(configuration, env, dataPaths);
  const notify = (chatId: string, text: string): void => chats.report(chatId, { type: "notice", text });
  const runLogs = new RunLogs({ configuration, store, keys, ledgers, logger, boundaryOf, notify });
  const base: BaseParts = {
    configuration,
    storage,
    store,
    logger,
    verifications: new Verifications(),
    env,
    models: new Models({
      configuration,
      env,
      profiles,
      facts: store.facts,
      blobs,
      logger,
      extensions: () => parts.extensions.providers,
    }),
    ledgers,
    settings,
    profiles,
    promptFor,
    shell,
    blobs,
    rules: new RuleBook(store.permissions, () => settings.SANDBOX === "required"),
    boundaryOf,
    notify,
    runLogs,
  };
  const downloads = new ModelDownloads(base);
  const memory = new Memory(base, chats);
  const library = new Library(base, chats, headless);
  const parts: Parts = {
    ...base,
    embedder,
    memory,
    mcp: new McpServers(base, chats, attachments),
    extensions: new Extensions(base),
    browser,
    web: new Web(base),
    briefings: new Briefings(base),
  };
  if (!headless) parts.mcp.startInBackground();
  const compose = composeScopes(parts);
  const scopeFor: ScopeFor = async (options, chosenProfile) => {
    preferences.assertProtectionsKnown();
    return compose(options, chosenProfile);
  };
  const turns = new Turns(chats, scopeFor, logger);
  const defaultWorkspace = settings.AGENT_WORKSPACE ?? startedIn;
  const ownMethods = createMethods({
    ...parts,
    chats,
    library,
    downloads,
    turns,
    headless,
    preferences,
    info: () => ({
      version: version(),
      pid: process.pid,
      startedAt: new Date(performance.timeOrigin).toISOString(),
      platform: process.platform,
      homeFolder: homedir(),
      dataFolder: folders.data,
      defaultWorkspace: defaultWorkspace === undefined ? null : realPath(resolve(defaultWorkspace)),
      runLogFolder: runLogs.folder,
      defaultOptions: optionsOf(settings),
      showThoughts: settings.SHOW_MODEL_THOUGHTS,
      streamEventsMax: settings.STREAM_EVENTS_MAX,
      log: logOptionsOf(configuration),
      notices: [...notices, ...preferences.notices, ...storage.notices, ...visualCppNotices()],
    }),
  });
  const relay = new Relay({ store, chats, logger, takesAnswers: !embedder }, ownMethods);
  const methods = relay.methods();

  return {
    async call(method, params) {
      const parsed = methodParams[method].safeParse(params, { jitless: true });
      if (!parsed.success) throw new TillerError("invalid_request", describeIssues(parsed.error.issues));
      try {
        const loading = preferences.follow();
        if (loading) await loading;
        if (library.following) await library.following;
        const reading = readAhead.before(method, parsed.data);
        if (reading) await reading;
        return await methods[method](parsed.data as typeof params);
      } catch (thrown) {
        const error = storage.explain(thrown) ?? thrown;
        if (!(error instanceof TillerError)) logger.error(`${method} failed`, { error });
        if (error instanceof Error) error.message = maskSecrets(error.message, keys);
        throw error;
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      try {
        stopWatching?.();
        readAhead.close();
        await Promise.all([relay.close(), turns.interruptAll()]);
        await library.close();
        await downloads.close();
        await Promise.all([memory, parts.mcp, parts.extensions].map((feature) => feature.close()));
        await parts.models.close();
        await shell.close();
        await runLogs.close();
        await undosFinished;
        await ledgers.close();
      } finally {
        storage.close();
      }
    },
  };
}
