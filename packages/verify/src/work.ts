/** A file that the work left different. Paths are relative to the workspace, with forward slashes. A move is two. */
export interface ChangedFile {
  readonly path: string;
  readonly change: "created" | "changed" | "deleted";
  readonly added: number;
  readonly removed: number;
  /** Undefined if the file is absent on that side, is not text, or was not saved. */
  before(): string | undefined;
  after(): string | undefined;
}

export type Moment = "now" | "before";

export interface StageCommand {
  /** A program with its arguments, found on the user's PATH, or a line for the shell. */
  readonly command: readonly string[] | string;
  /** Relative to the stage's root. */
  readonly cwd: string;
  /** Added to the user's. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Folders, relative to the root, to put first on the PATH. */
  readonly path?: readonly string[] | undefined;
}

/** The exit code of a command whose program is missing. */
export const EXIT_NOT_FOUND = 127;

export interface Ran {
  /** 127 if the program was not found. */
  readonly exitCode: number;
  readonly timedOut: boolean;
  /** Whole, unless `truncated`. */
  readonly stdout: string;
  readonly stderr: string;
  readonly truncated: boolean;
  readonly durationMs: number;
}

export interface RunOptions {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  onOutput(text: string): void;
}

/** A throw-away copy of the workspace, with its installed dependencies. Nothing that runs in it changes the original. */
export interface Stage extends AsyncDisposable {
  /** Where commands see the copy. With an overlay, that is the workspace's own path. */
  readonly root: string;
  /** An empty folder outside the copy, as commands see it. */
  readonly reportFolder: string;
  /** Rejects only if the signal aborts, or the sandbox breaks. */
  run(command: StageCommand, options: RunOptions): Promise<Ran>;
  /** The regular files in `reportFolder`, by name. It is left empty. */
  takeReports(): Promise<Map<string, string>>;
  /** The files that were there at first and that commands have changed or deleted, less ignored ones and dependencies. */
  altered(): Promise<string[]>;
}

/** What a task did to a workspace. */
export interface Work {
  readonly root: string;
  /** Less what git ignores, and dependency folders. */
  readonly files: readonly ChangedFile[];
  /** What git ignores, less dependency folders, caches and the usual folders of build products. */
  readonly ignored: readonly ChangedFile[];
  /** Why the state before cannot be rebuilt in full, or why `files` may be incomplete. */
  readonly gap: string | undefined;
  /** Unified, without secret files. */
  diff(maxChars: number): Promise<string>;
  /** The same for the same files. */
  fingerprint(moment: Moment): Promise<string>;
  /** `extraFiles` are laid on top. */
  openStage(moment: Moment, signal: AbortSignal, extraFiles?: ReadonlyMap<string, string>): Promise<Stage>;
}
