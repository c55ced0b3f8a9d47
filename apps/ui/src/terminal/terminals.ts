import { type GatewayAddress, type GatewayRequest, request } from "@tiller/client/http";
import { messageOf, type TerminalSummary } from "@tiller/protocol";
import { createStore, type StoreApi } from "zustand";

export interface TerminalsState {
  list: readonly TerminalSummary[];
  /** The id of a terminal, or the key of a job. */
  activeId: string | null;
  isOpening: boolean;
  /** False while a tab shows that the user did not ask for: after a reload, or on going to another chat. */
  wantsFocus: boolean;
  problem: string | null;
}

/** The gateway's terminals, and which tab shows. A failure becomes `problem`. */
export interface Terminals {
  store: StoreApi<TerminalsState>;
  gateway: GatewayAddress;
  refresh(): Promise<void>;
  /** `text` is typed at its prompt. */
  open(workspace: string | undefined, text?: string): Promise<void>;
  close(id: string): Promise<void>;
  select(id: string | null): void;
  report(error: unknown): void;
}

/** In the tab's storage, which lasts as long as terminals do: through a reload. */
const ACTIVE_KEY = "terminal";

export function createTerminals(gateway: GatewayAddress, wantsFocus: boolean): Terminals {
  const store = createStore<TerminalsState>(() => ({
    list: [],
    activeId: sessionStorage.getItem(ACTIVE_KEY),
    isOpening: false,
    wantsFocus,
    problem: null,
  }));
  const ask = async <Answer>(sent: GatewayRequest): Promise<Answer> => (await request(gateway, sent)).json();
  const report = (error: unknown): void => store.setState({ problem: messageOf(error) });
  async function load(): Promise<void> {
    const { terminals } = await ask<{ terminals: TerminalSummary[] }>({ method: "GET", path: "/v1/terminals" });
    store.setState({ list: terminals });
  }
  function select(activeId: string | null): void {
    sessionStorage.setItem(ACTIVE_KEY, activeId ?? "");
    store.setState({ activeId, problem: null });
  }

  return {
    store,
    gateway,
    select,
    report,
    refresh: () => load().catch(report),
    async open(workspace, text) {
      store.setState({ isOpening: true });
      try {
        const { id } = await ask<TerminalSummary>({ method: "POST", path: "/v1/terminals", body: { workspace, text } });
        await load();
        select(id);
      } catch (error) {
        report(error);
      }
      store.setState({ isOpening: false });
    },
    async close(id) {
      const { list, activeId } = store.getState();
      const place = list.findIndex((terminal) => terminal.id === id);
      if (place === -1) return;
      store.setState({ list: list.toSpliced(place, 1) });
      if (id === activeId) select((list[place + 1] ?? list[place - 1])?.id ?? null);
      await ask({ method: "DELETE", path: `/v1/terminals/${id}` }).catch(report);
    },
  };
}
