import * as z from "zod";
import { UndoGap } from "./changes.ts";
import { ACCESS_LEVELS } from "./constants.ts";

export const Place = z.object({
  /** With links resolved. Relative, with forward slashes, inside the workspace; else absolute. */
  path: z.string(),
  /** `forbidden` is Tiller's data folder and, for a change, the app's own files and `PROTECTED_PATHS`. */
  zone: z.enum(["workspace", "outside", "forbidden"]),
  secret: z.boolean(),
  /** Set for a change only. For a folder, these flags also speak for what is in it. */
  sensitive: z.enum(["runs-on-host", "check-config", "instructions"]).optional(),
});
export type Place = z.infer<typeof Place>;

/** What undo will not bring back if the call runs. Absent if there is nothing to say. */
const undoGaps = z.array(UndoGap).optional();

export const ReadEffect = Place.extend({ kind: z.literal("read") });

export const WriteEffect = Place.extend({
  kind: z.literal("write"),
  /** SHA-256 of the bytes that the diff was made from; null for a new file. */
  beforeHash: z.string().nullable(),
  afterHash: z.string(),
  /** Unified hunks, from the first `@@` line on. */
  diff: z.string(),
  diffTruncated: z.boolean(),
  added: z.number(),
  removed: z.number(),
  undoGaps,
});

export const DeleteEffect = Place.extend({
  kind: z.literal("delete"),
  isFolder: z.boolean(),
  /** How many files go, and the first few of their paths. */
  files: z.number(),
  sample: z.array(z.string()),
  /** Changes when what would be deleted does. */
  stamp: z.string(),
  /** Whether undo can bring all of it back. */
  undoable: z.boolean(),
  undoGaps,
});

export const MoveEffect = Place.extend({ kind: z.literal("move"), to: Place });

export const CommandPart = z.object({
  /** The program and its leading literal arguments, with wrappers such as `env` and `xargs` taken off. */
  words: z.array(z.string()),
  /** It changes nothing and would run unasked, at this command's access, if it stood alone. */
  harmless: z.boolean(),
  /** What a saved rule would name. Absent if no rule may cover this part. */
  prefix: z.array(z.string()).optional(),
  /** It runs code from the workspace, as `npm test` and `make` do. */
  projectScript: z.boolean(),
});

export const CommandEffect = z.object({
  kind: z.literal("command"),
  command: z.string(),
  job: z.boolean(),
  class: z.enum(["read-only", "mutating", "destructive", "unparsed"]),
  /** Where it would really run, which can differ from what the model asked for. */
  access: z.enum(ACCESS_LEVELS),
  /** Why it is `host`: the model asked, it reports on the machine, or no sandbox works. */
  hostBecause: z.enum(["requested", "inspection", "no-sandbox"]).optional(),
  /** Whether it is a listed inspection, which may run on the host unasked. */
  inspection: z.enum(["yes", "if-trusted", "no"]),
  parts: z.array(CommandPart),
  /** The external programs that it names, wrappers such as `sudo` included. */
  programs: z.array(z.string()),
  /** The paths that it names, less the ordinary ones inside the workspace. */
  reads: z.array(Place),
  writes: z.array(Place),
  /** It reads all of a folder that is too big for its secrets to be found and hidden first. */
  readsUnsurveyed: z.boolean().optional(),
  /** Whether undo can bring back all that it may destroy. */
  undoable: z.boolean(),
  undoGaps,
});

/** `ours`: one of this chat's jobs, or a process that one of them started. */
export const StopEffect = z.object({
  kind: z.literal("stop"),
  name: z.string(),
  pid: z.number().optional(),
  ours: z.boolean(),
});

export const SearchEffect = z.object({ kind: z.literal("search"), queries: z.array(z.string()), provider: z.string() });

/** A download also has a `write` effect. */
export const FetchEffect = z.object({
  kind: z.literal("fetch"),
  url: z.string(),
  origin: z.string(),
  /** The user, a search or a fetched page gave this very address, so it carries nothing that the model put in. */
  given: z.boolean(),
  /** It resolves to this computer or to a private network. */
  private: z.boolean(),
  /** A further part of a page that is kept. Nothing is requested. */
  cached: z.boolean().optional(),
  /** What it gets is saved as a file. */
  download: z.boolean().optional(),
});

export const BrowseEffect = z.object({
  kind: z.literal("browse"),
  /** `look`: a snapshot, a screenshot or the console. */
  action: z.enum(["look", "scroll", "back", "open", "click", "type", "select"]),
  /** What is opened, or else the page that is acted on. */
  url: z.string(),
  /** With `open`, as for a fetch. */
  private: z.boolean().optional(),
  /** Its role and name, as the page has them. */
  element: z.string().optional(),
  text: z.string().optional(),
  /** With `type`: Enter is pressed after the text. */
  submit: z.boolean().optional(),
});

/** A tool of an MCP server or an extension. Tiller cannot see what it does. */
export const ExternalEffect = z.object({
  kind: z.literal("external"),
  source: z.enum(["mcp", "extension"]),
  server: z.string(),
  /** As the server names it. */
  tool: z.string(),
  /** As JSON. */
  arguments: z.string(),
  /** By the user's `policy`, never by the server's own word. */
  readOnly: z.boolean(),
});

export const Question = z.object({
  question: z.string(),
  options: z.array(z.string()),
  recommended: z.string().optional(),
});
export type Question = z.infer<typeof Question>;

export const QuestionEffect = Question.extend({ kind: z.literal("question") });

/** What a tool call would do. The policy and the approval card read nothing else. */
export const Effect = z.discriminatedUnion("kind", [
  ReadEffect,
  WriteEffect,
  DeleteEffect,
  MoveEffect,
  CommandEffect,
  StopEffect,
  SearchEffect,
  FetchEffect,
  BrowseEffect,
  ExternalEffect,
  QuestionEffect,
]);
export type Effect = z.infer<typeof Effect>;
export type ReadEffect = z.infer<typeof ReadEffect>;
export type WriteEffect = z.infer<typeof WriteEffect>;
export type DeleteEffect = z.infer<typeof DeleteEffect>;
export type MoveEffect = z.infer<typeof MoveEffect>;
export type CommandEffect = z.infer<typeof CommandEffect>;
export type StopEffect = z.infer<typeof StopEffect>;
export type FetchEffect = z.infer<typeof FetchEffect>;
export type BrowseEffect = z.infer<typeof BrowseEffect>;
export type ExternalEffect = z.infer<typeof ExternalEffect>;
