import type { Frame, NodeAt } from "./devtools.ts";

interface Referent {
  frameId: string;
  loaderId: string;
  node: number;
}

const MAX_REFS = 20_000;

/** Names for a page's elements. An element keeps its name, and a name never passes to another element. */
export class Refs {
  readonly #referents = new Map<string, Referent>();
  readonly #names = new Map<string, string>();
  #last = 0;

  nameOf({ id, loaderId }: Frame, node: number): string {
    const key = `${id}/${loaderId}/${node}`;
    const known = this.#names.get(key);
    if (known) return known;
    if (this.#names.size >= MAX_REFS) {
      this.#names.clear();
      this.#referents.clear();
    }
    const name = `e${++this.#last}`;
    this.#names.set(key, name);
    this.#referents.set(name, { frameId: id, loaderId, node });
    return name;
  }

  /** Undefined once its document has gone. Models also write `[e3]`, `ref=e3` and `3`. */
  find(ref: string, frames: Frame[]): NodeAt | undefined {
    const referent = this.#referents.get(`e${/^\W*(?:ref\W*)?e?(\d+)\W*$/.exec(ref)?.[1]}`);
    const frame = frames.find(({ id, loaderId }) => id === referent?.frameId && loaderId === referent.loaderId);
    return frame && { frame, node: referent?.node };
  }
}
