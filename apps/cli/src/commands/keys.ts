import { isatty } from "node:tty";
import { type KeyStatus, TillerError } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import type { Printed } from "../surface/printed.ts";
import { readStdinText } from "../system/read-stdin.ts";
import { askUnseen } from "../terminal/prompt.ts";
import { counted, note, print } from "../terminal/report.ts";

const MAX_PASSPHRASE_BYTES = 8192;

const PROTECTIONS = {
  passphrase: "They are encrypted under your passphrase, and travel with the data folder.",
  keychain: "They are encrypted under a key in this computer's keychain. Another computer asks for them again.",
  file: 'Only a file in the data folder protects them, which on a USB stick is no protection. See "tiller keys lock".',
};

interface Host {
  runtime: Runtime;
  before: KeyStatus;
  /** `TILLER_PASSPHRASE`. */
  given: string | undefined;
}

/** Runs a change, and reports how the keys then stand. */
function changing<Name extends keyof Printed = never>(
  { gateway, json }: { gateway?: string | undefined; json?: boolean | undefined },
  change: (host: Host) => Promise<[Printed[Name], ...lines: string[]]>,
): Promise<number> {
  const given = process.env.TILLER_PASSPHRASE || undefined;
  return withRuntime({ gateway, unlocks: "never" }, async (runtime) => {
    const [after, ...lines] = await change({ runtime, given, before: await runtime.call("keys.status", {}) });
    return print<Name>(after, json, lines);
  });
}

function assertHasPassphrase({ passphrase }: KeyStatus): void {
  if (passphrase === "none") throw usageError('The saved keys have no passphrase. "tiller keys lock" sets one.');
}

async function ask(what: string): Promise<string> {
  const text = isatty(0) ? await askUnseen(what) : await readStdinText("the passphrase", MAX_PASSPHRASE_BYTES);
  if (!text) throw usageError("No passphrase was given. In a script, set TILLER_PASSPHRASE or pipe it in.");
  return text;
}

async function askNew(): Promise<string> {
  if (isatty(0)) note("Use a few words that you will remember. Without them the keys cannot be recovered.");
  const passphrase = await ask("New passphrase");
  if (isatty(0) && (await ask("Once more")) !== passphrase) throw usageError("The two differ. Nothing was changed.");
  return passphrase;
}

export function status(args: string[]): Promise<number> {
  return changing<"keys status">(parseFlags("keys status", args), async ({ runtime, before }) => {
    const found = { ...before, ...(await runtime.call("keys.storage", {})) };
    const state = found.passphrase === "none" ? "with no passphrase" : found.passphrase;
    const lost = found.unreadable
      ? [`${found.unreadable} cannot be decrypted here. Unlock the keychain, or enter them again.`]
      : [];
    return [found, `${counted(found.saved, "saved secret")}, ${state}.`, PROTECTIONS[found.storage], ...lost];
  });
}

export function lock(args: string[]): Promise<number> {
  const { "discard-unreadable": discardUnreadable, ...flags } = parseFlags("keys lock", args);
  return changing<"keys lock">(flags, async ({ runtime, before, given }) => {
    if (before.passphrase === "none") {
      const { unreadable } = await runtime.call("keys.storage", {});
      if (unreadable && !discardUnreadable) {
        const remedy = "Unlock the keychain, lock them on the computer that saved them, or give --discard-unreadable.";
        throw new TillerError("conflict", `${counted(unreadable, "saved secret")} cannot be decrypted here. ${remedy}`);
      }
      await runtime.call("keys.setPassphrase", { passphrase: given ?? (await askNew()), discardUnreadable });
    } else if (flags.gateway === undefined)
      note("A running app stays as it is. Lock it in Settings, or with --gateway.");
    return [
      await runtime.call("keys.lock", {}),
      "The keys are locked. Tiller asks for the passphrase when it needs one.",
    ];
  });
}

export function unlock(args: string[]): Promise<number> {
  const flags = parseFlags("keys unlock", args);
  return changing<"keys unlock">(flags, async ({ runtime, before, given }) => {
    assertHasPassphrase(before);
    const after = await runtime.call("keys.unlock", { passphrase: given ?? (await ask("Passphrase")) });
    return flags.gateway === undefined
      ? [after, "That is the passphrase. Each command unlocks for itself: it asks, or reads TILLER_PASSPHRASE."]
      : [after, "The gateway's keys are unlocked until it ends."];
  });
}

export function changePassphrase(args: string[]): Promise<number> {
  return changing<"keys change-passphrase">(
    parseFlags("keys change-passphrase", args),
    async ({ runtime, before, given }) => {
      assertHasPassphrase(before);
      if (!given && !isatty(0))
        throw usageError("Put the current passphrase in TILLER_PASSPHRASE, and pipe in the new.");
      const current = given ?? (await ask("Current passphrase"));
      // So that a slip is heard of before the new one has been typed twice.
      if (!given) await runtime.call("keys.unlock", { passphrase: current });
      const after = await runtime.call("keys.setPassphrase", { current, passphrase: await askNew() });
      return [after, "The passphrase is changed."];
    },
  );
}

export function removePassphrase(args: string[]): Promise<number> {
  return changing<"keys remove-passphrase">(
    parseFlags("keys remove-passphrase", args),
    async ({ runtime, before, given }) => {
      assertHasPassphrase(before);
      const after = await runtime.call("keys.removePassphrase", { current: given ?? (await ask("Passphrase")) });
      const { storage } = await runtime.call("keys.storage", {});
      return [after, "The passphrase is removed, and the keys are kept.", PROTECTIONS[storage]];
    },
  );
}

export function forget(args: string[]): Promise<number> {
  const flags = parseFlags("keys forget", args);
  return changing<"keys forget">(flags, async ({ runtime, before }) => {
    assertHasPassphrase(before);
    const what = `the passphrase and ${counted(before.saved, "saved secret")}`;
    if (!flags.yes) throw usageError(`This deletes ${what} for good. Chats and profiles stay. To go on, add --yes.`);
    return [await runtime.call("keys.forget", {}), `Deleted ${what}. Enter the keys again as they are asked for.`];
  });
}
