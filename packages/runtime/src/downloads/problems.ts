import { codeOf, messageOf, TillerError } from "@tiller/protocol";

/** A failure that trying again may get past. */
export class PassingProblem extends TillerError {
  readonly waitMs: number | undefined;

  constructor(message: string, waitMs?: number) {
    super("unavailable", message);
    this.waitMs = waitMs;
  }
}

export function inGigabytes(bytes: number): string {
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** By its code alone, as a message can quote what the server chose. */
export function networkProblem(error: unknown, host: string): TillerError {
  if (error instanceof TillerError) return error;
  if (error instanceof Error && error.name === "ProxyError") return new TillerError("unavailable", error.message);
  const code = codeOf(error) ?? "not a valid reply";
  if (/CERT|SIGNATURE/.test(code)) {
    const advice = "Add its issuer to the system's certificates, or to NODE_EXTRA_CA_CERTS.";
    return new TillerError("unavailable", `The certificate of ${host} is not trusted (${code}). ${advice}`);
  }
  if (code === "ERR_INVALID_CHAR") return new TillerError("invalid_config", "HF_TOKEN holds more than a token.");
  if (code === "TILLER_SILENCE") return new PassingProblem(`${host} stopped sending. Check the network.`);
  return new PassingProblem(
    `The connection to ${host} failed (${code}). Check the network and the proxy, or name a mirror in Settings or HF_ENDPOINT.`,
  );
}

export function refusalOf({ status, headers }: Response, host: string, what: string, waitMs?: number): TillerError {
  const reason = headers.get("x-error-code");
  if (reason === "GatedRepo")
    return new TillerError("forbidden", `${what} is gated. Accept its terms on ${host}, and set HF_TOKEN.`);
  // The hub does not tell a private repository from a missing one.
  if (reason === "RepoNotFound" || status === 401)
    return new TillerError("not_found", `${host} has no such repository, or wants a valid HF_TOKEN: ${what}.`);
  if (status === 404) return new TillerError("not_found", `${host} has no file ${what}. Check the name and its case.`);
  const answered = `${host} answered with status ${status} for ${what}.`;
  if (status === 429 || status >= 500) return new PassingProblem(`${answered} Try again later.`, waitMs);
  return new TillerError(
    "forbidden",
    `${answered} If this network blocks it, name a mirror in Settings or HF_ENDPOINT.`,
  );
}

export function diskProblem(error: unknown, folder: string): TillerError {
  if (error instanceof TillerError) return error;
  const code = codeOf(error) ?? "";
  if (/^(ENOSPC|EDQUOT)$/.test(code))
    return new TillerError("storage", `The drive of ${folder} is full. Make room, and resume.`);
  if (code === "EFBIG") return new TillerError("storage", `The drive of ${folder} cannot hold a file this large.`);
  if (code === "EBUSY")
    return new TillerError("conflict", "The file is in use. Close what has it open, and try again.");
  return new TillerError("storage", `Tiller cannot change ${folder}: ${messageOf(error)}`);
}
