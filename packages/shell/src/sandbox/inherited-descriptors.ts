import { closeSync, openSync, readdirSync, readFileSync } from "node:fs";

const CLOSE_ON_EXEC = 0o2000000;

function passesOn(descriptor: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, "latin1"))?.[1] ?? "0";
    return !(Number.parseInt(flags, 8) & CLOSE_ON_EXEC);
  } catch {
    // It was that of the listing itself.
    return false;
  }
}

/**
 * The open files and sockets that every child would get, past any fence. They come from whatever started this process,
 * such as Chromium: Node marks its own to be closed. Only on Linux does it pass others on.
 */
export function inheritedDescriptors(): number[] {
  const open = process.platform === "linux" ? readdirSync("/proc/self/fd").map(Number) : [];
  return open.filter((descriptor) => descriptor > 2 && passesOn(descriptor));
}

/** Gives `start` the part of `stdio` after the first three. Node cannot close a descriptor in a child, only replace it. */
export function withholding<Child>(
  descriptors: readonly number[],
  start: (rest: (number | "ignore")[]) => Child,
): Child {
  if (!descriptors.length) return start([]);
  const nothing = openSync("/dev/null", "r");
  try {
    const length = Math.max(...descriptors) + 1;
    return start(Array.from({ length }, (_, at) => (descriptors.includes(at) ? nothing : "ignore")).slice(3));
  } finally {
    closeSync(nothing);
  }
}
