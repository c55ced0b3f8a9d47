import type { ItemList } from "./item-list.ts";
import type { OpenTurn, Transcript } from "./types.ts";

/** The transcript during one batch of events. Its fields are replaced, and what they hold is never changed. */
export type State = Omit<Transcript, "items"> & { list: ItemList };

export function changeTurn(state: State, change: OpenTurn): void {
  state.turn = { ...state.turn, ...change };
}
