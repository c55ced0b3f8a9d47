import type { Message } from "@tiller/agent";
import type { Opaque } from "@tiller/protocol";
import type { ModelProfile } from "../profile.ts";
import { fingerprint } from "./fingerprint.ts";

const MEMORY_NAME = "rejected opaque parts";
const MAX_REMEMBERED = 50;

export interface OpaqueFilter {
  origin: string;
  /** The history without the opaque parts of other origins, and without those that the server has rejected. */
  usable(messages: readonly Message[]): Message[];
  /** Remembers that the server took this history only without its opaque parts. */
  reject(messages: readonly Message[]): void;
}

const opaqueOf = (message: Message): Opaque | undefined => (message.role === "assistant" ? message.opaque : undefined);

export function hasOpaque(message: Message): boolean {
  return opaqueOf(message) !== undefined;
}

export function withoutOpaque(message: Message): Message {
  return message.role === "assistant" && message.opaque ? { ...message, opaque: undefined } : message;
}

/** It names the model too: behind one gateway, one model's signatures are refused by another. */
export function originOf({ api, baseUrl, model }: ModelProfile): string {
  return `${api} ${URL.parse(baseUrl)?.host} ${model}`;
}

export function createOpaqueFilter(profile: ModelProfile): OpaqueFilter {
  const { memory } = profile;
  const origin = originOf(profile);
  const fingerprints = new WeakMap<Opaque, string>();

  function fingerprintOf(message: Message): string | undefined {
    const opaque = opaqueOf(message);
    if (opaque?.origin !== origin) return undefined;
    if (!fingerprints.has(opaque)) fingerprints.set(opaque, fingerprint([opaque, message.text]));
    return fingerprints.get(opaque);
  }

  /** Each marks the last message of a history that was rejected. */
  function marks(): unknown[] {
    const known = memory.get(MEMORY_NAME);
    return Array.isArray(known) ? known : [];
  }

  return {
    origin,
    usable(messages) {
      const known = new Set(marks());
      const lastRejected = known.size > 0 ? messages.findLastIndex((message) => known.has(fingerprintOf(message))) : -1;
      return messages.map((message, index) =>
        index > lastRejected && opaqueOf(message)?.origin === origin ? message : withoutOpaque(message),
      );
    },
    reject(messages) {
      const last = messages.findLast(hasOpaque);
      if (last) memory.set(MEMORY_NAME, [...marks(), fingerprintOf(last)].slice(-MAX_REMEMBERED));
    },
  };
}
