import { codeOf, type Effect, messageOf, type ToolErrorKind } from "@tiller/protocol";

interface Details {
  readonly reveals?: Effect[];
  readonly nearLine?: number | undefined;
}

/** A failure whose message tells the model what to do instead. */
export class FileError extends Error {
  override readonly name = "FileError";
  /** By default, the call asked for what cannot be done. */
  readonly kind: ToolErrorKind;
  /** The reads that the message draws on. The policy judges them before the model sees it. */
  readonly reveals: Effect[];
  /** Where the last of `reveals` is most like the text that was not found in it. */
  readonly nearLine: number | undefined;

  constructor(message: string, kind: ToolErrorKind = "invalid_arguments", { reveals = [], nearLine }: Details = {}) {
    super(message);
    this.kind = kind;
    this.reveals = reveals;
    this.nearLine = nearLine;
  }
}

const SYSTEM_ERRORS: Record<string, [ToolErrorKind, string]> = {
  ENOENT: ["not_found", "does not exist"],
  ENOTDIR: ["not_found", "is not a folder, or has a file where a folder should be"],
  EISDIR: ["wrong_tool", "is a folder"],
  EACCES: ["blocked", "cannot be accessed: permission denied"],
  EPERM: ["blocked", "cannot be accessed: permission denied"],
  EBUSY: ["transient", "is locked by another program"],
  EAGAIN: ["transient", "is not available just now"],
  EMFILE: ["transient", "cannot be opened: too many files are open"],
  ENFILE: ["transient", "cannot be opened: too many files are open"],
  EIO: ["transient", "cannot be reached: its disk reported an error"],
  ESTALE: ["transient", "cannot be reached: its network share has changed"],
  ETIMEDOUT: ["transient", "cannot be reached: its disk did not answer"],
  ELOOP: ["invalid_arguments", "is a link that leads back to itself, or through too many other links"],
  ENAMETOOLONG: ["invalid_arguments", "is too long a path"],
  ENOSPC: ["blocked", "cannot be written: the disk is full"],
  EDQUOT: ["blocked", "cannot be written: the disk quota is used up"],
  EROFS: ["blocked", "is on a read-only disk"],
};

/** A system error in plain words; any other error as it is. */
export function explainFileError(error: unknown, path: string): unknown {
  const [kind, meaning] = SYSTEM_ERRORS[codeOf(error) ?? ""] ?? [];
  return meaning ? new FileError(`${path} ${meaning}.`, kind) : error;
}

/** Goes by the class or the code of the error, or else of what caused it. */
export function fileErrorKind(error: unknown): ToolErrorKind {
  if (error instanceof FileError) return error.kind;
  const [kind] = SYSTEM_ERRORS[codeOf(error) ?? ""] ?? [];
  return kind ?? (error instanceof Error && error.cause ? fileErrorKind(error.cause) : "other");
}

/** The same failure, with more said about it. */
export function reworded(error: unknown, path: string, reword: (message: string) => string): FileError {
  const message = reword(messageOf(explainFileError(error, path)));
  return new FileError(message, fileErrorKind(error), error instanceof FileError ? error : {});
}
