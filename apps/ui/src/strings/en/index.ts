// Every sentence that the interface itself says. Anything with a number or a name is a function.

import { activity } from "./activity.ts";
import { approval, effects, elicitation, grants, question } from "./asking.ts";
import { browser } from "./browser.ts";
import { changes, comments, commit, diff, rewind, undo, undoSettings } from "./changes.ts";
import { composing } from "./composing.ts";
import { acceptance, evidence, memory, options, subagents } from "./evidence.ts";
import { extensions } from "./extensions.ts";
import { finding } from "./finding.ts";
import { frame } from "./frame.ts";
import { library } from "./library.ts";
import { commands, compaction, diagnostics, pause, queue, recovery } from "./long-work.ts";
import { models, usage } from "./models.ts";
import { notices } from "./notices.ts";
import { preferences } from "./preferences.ts";
import { agents, codeTrust, mcp } from "./reach.ts";
import { reading } from "./reading.ts";
import { retold } from "./retold.ts";
import { permissions, sandbox, settings } from "./settings.ts";
import { terminal } from "./terminal.ts";

export const en = {
  terminal,
  composing,
  reading,
  finding,
  library,
  preferences,
  frame,
  browser,

  /** For text that is put together from several messages. */
  punctuation: { space: " ", stop: ".", comma: ", ", semicolon: "; " },
  common: { cancel: "Cancel", close: "Close", dismiss: "Dismiss", copy: "Copy", copied: "Copied", stop: "Stop" },
  app: {
    name: "Tiller",
    loading: "Connecting to Tiller…",
    noToken: "This page needs its access link",
    wrongToken: "This link is no longer valid",
    tokenHelp:
      "Open the whole address that Tiller printed when it started. It ends in #token=… and is new at each start.",
    crashed: "Something went wrong in this window",
    crashedHelp: "Your chats are saved. Reload to go on.",
    reload: "Reload",
    reconnecting: "The connection to Tiller was lost. Reconnecting…",
    restarting: "Tiller's runtime stopped and is restarting. Your chats are saved.",
    failed: "Tiller's runtime could not be restarted. Quit Tiller and open it again.",
  },
  sidebar: {
    chats: "Chats",
    newChat: "New chat",
    empty: "Your chats will appear here.",
    settings: "Settings",
    toggle: "Show or hide chats",
    status: { running: "Working", waiting: "Waiting for you", interrupted: "Interrupted" },
  },
  chat: {
    welcome: "What shall we work on?",
    welcomeIn: (folder: string): string => `Tiller can read, edit and run commands in ${folder}.`,
    welcomeScratch: "Choose a folder to work in, or just ask and get a scratch folder.",
    loading: "Loading the chat…",
  },
  transcript: {
    label: "Conversation",
    latest: "Jump to the latest",
    working: "Working…",
    loadingModel: "Loading the model and reading the prompt…",
    closing: "Writing a last report…",
    thinking: "Thinking…",
    reasoning: "Reasoning",
    cutOff: {
      interrupted: "Interrupted here.",
      length: "The model reached its output limit here.",
      content_filter: "The provider's content filter ended this answer.",
    },
    stopped: "Stopped",
    failed: "The turn failed.",
    limit: "The turn stopped at a limit.",
    retry: "Retry",
    continue: "Continue",
    continued: "Continued",
    modelSettings: "Model settings",
    image: (description: string): string => (description ? `Image: ${description}` : "Image"),
  },
  composer: {
    label: "Message",
    placeholder: "Ask Tiller to do something",
    busyPlaceholder: "Write a message to queue or to steer with. Esc stops.",
    askingPlaceholder: "Or write a message to queue or to steer with",
    pausedPlaceholder: "Steer the paused turn, or send a message to start a new one",
    queue: "Queue",
    queueHelp: "Send it when this turn has ended",
    steer: "Steer",
    send: "Send",
    mode: (name: string): string => `Mode: ${name}`,
    modes: {
      "read-only": { name: "Read only", help: "Reads and inspects. Changes nothing." },
      ask: { name: "Ask first", help: "Asks before each edit, and each command that may change something." },
      edits: {
        name: "Allow edits",
        help: "Edits this folder and runs commands in the sandbox. Asks before deleting, using the network or going outside.",
      },
      auto: {
        name: "Auto",
        help: "Also reads outside this folder, and deletes what undo can bring back. Still asks about other deletes, secrets, the network and leaving the sandbox.",
      },
    },
  },
  folders: {
    missing: {
      where: (path: string): string => `This chat’s folder is no longer at ${path}. Where is it now?`,
      follows: "Its other chats and undo follow it. What you had allowed or trusted there is asked again.",
      lookAgain: "Look again",
      locate: "Locate…",
    },
    button: (name: string): string => `Folder: ${name}`,
    none: "No folder",
    noneHelp: "Work in a new scratch folder",
    scratch: "Scratch folder",
    browse: "Open folder…",
    title: "Open a folder",
    path: "Folder path",
    go: "Go",
    up: "Parent folder",
    open: "Open",
    empty: "No folders in here.",
    truncated: "There are more folders than shown. Type the path to reach one.",
  },
  activity,
  effects,
  approval,
  question,
  elicitation,
  grants,
  settings,
  models,
  usage,
  permissions,
  sandbox,
  changes,
  diff,
  comments,
  undo,
  undoSettings,
  rewind,
  commit,
  queue,
  pause,
  recovery,
  compaction,
  commands,
  diagnostics,
  evidence,
  retold,
  notices,
  acceptance,
  subagents,
  options,
  memory,
  mcp,
  extensions,
  agents,
  codeTrust,
} as const;
