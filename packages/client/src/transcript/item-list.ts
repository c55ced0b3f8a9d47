import type { Call, Item, Recovery } from "./types.ts";

/** The items during one batch of events: copied at the first change, and changed in place after it. */
export class ItemList {
  readonly #original: readonly Item[];
  #copy: Item[] | undefined;

  constructor(items: readonly Item[]) {
    this.#original = items;
  }

  get items(): readonly Item[] {
    return this.#copy ?? this.#original;
  }

  clear(): void {
    this.#copy = [];
  }

  add(item: Item): void {
    this.#put(this.items.length, item);
  }

  /** Puts it among the last of that turn's items: before the first of these kinds, or else at the end. */
  addToTurn(turnId: string, item: Item, before: readonly Item["kind"][]): void {
    const index = this.items.findIndex(
      (other) => before.includes(other.kind) && "turnId" in other && other.turnId === turnId && !("round" in other),
    );
    this.#copy = this.items.toSpliced(index < 0 ? this.items.length : index, 0, item);
  }

  /** Replaces the last item that matches, or with `undefined` takes it out. */
  change<Found extends Item>(matches: (item: Item) => item is Found, change: (item: Found) => Item | undefined): void {
    const index = this.items.findLastIndex(matches);
    if (index < 0) return;
    const changed = change(this.items[index] as Found);
    if (changed) this.#put(index, changed);
    else this.#copy = this.items.toSpliced(index, 1);
  }

  addCalls(calls: readonly Call[], standsApart: boolean): void {
    const [first] = calls;
    if (!first) return;
    const last = this.items.at(-1);
    if (last?.kind === "activity" && !standsApart)
      this.#put(this.items.length - 1, { ...last, calls: [...last.calls, ...calls] });
    else this.add({ kind: "activity", id: `activity:${first.id}`, calls, recoveries: [] });
  }

  /** Puts it after the call that failed, or else at the end. */
  addRecovery(recovery: Recovery, failedCallId: string | undefined, standsApart: boolean): void {
    const last = this.items.at(-1);
    if (last?.kind === "activity" && !standsApart) {
      const call = last.calls.findLast(({ callId }) => callId === failedCallId) ?? last.calls.at(-1);
      const recoveries = [...last.recoveries, { ...recovery, after: call?.id }];
      this.#put(this.items.length - 1, { ...last, recoveries });
    } else this.add({ kind: "activity", id: `activity:${recovery.id}`, calls: [], recoveries: [recovery] });
  }

  /** Takes out that turn and all after it, and says whether it began in this list. */
  dropFrom(turnId: string): boolean {
    const index = this.items.findLastIndex((item) => item.kind === "user" && item.turnId === turnId);
    if (index >= 0) this.#copy = this.items.slice(0, index);
    return index >= 0;
  }

  /** Changes the unfinished calls that match. They all belong to the newest activity. */
  changeCalls(matches: (call: Call) => boolean, change: (call: Call) => Partial<Call>): void {
    const index = this.items.findLastIndex(({ kind }) => kind === "activity" || kind === "user");
    const item = this.items[index];
    const applies = (call: Call): boolean => call.durationMs === undefined && matches(call);
    if (item?.kind !== "activity" || !item.calls.some(applies)) return;
    this.#put(index, {
      ...item,
      calls: item.calls.map((call) => (applies(call) ? { ...call, ...change(call) } : call)),
    });
  }

  changeCall(callId: string, change: (call: Call) => Partial<Call>): void {
    this.changeCalls((call) => call.callId === callId, change);
  }

  #put(index: number, item: Item): void {
    this.#copy ??= [...this.#original];
    this.#copy[index] = item;
  }
}
