import type { EventOf, LogEvent } from "@tiller/protocol";
import type { State } from "./state.ts";
import type { AcceptanceItem, CardItem, EvidenceItem, Item, RunningChecks } from "./types.ts";

type CardEvent = EventOf<Extract<LogEvent["type"], `${"verification" | "acceptance"}.${string}`>>;
type OfTurn = Extract<CardEvent, { ofTurnId: string }>;

export function isCard(item: Item): item is CardItem {
  return item.kind === "evidence" || item.kind === "acceptance";
}

function withId(id: string): (item: Item) => item is CardItem {
  return (item): item is CardItem => item.id === id && isCard(item);
}

function supersede(card: CardItem): CardItem | undefined {
  return card.result ? { ...card, round: "superseded" } : undefined;
}

export function runningCard({ checking, list }: State): CardItem | undefined {
  return checking ? list.items.findLast(withId(checking.id)) : undefined;
}

export function changeCard<Card extends CardItem>({ list }: State, card: Card, change: Partial<Card>): void {
  list.change(withId(card.id), () => ({ ...card, ...change }));
}

export function changeChecks(state: State, change: (running: RunningChecks) => Partial<RunningChecks>): void {
  const card = runningCard(state);
  if (card?.kind === "evidence" && card.running)
    changeCard(state, card, { running: { ...card.running, ...change(card.running) } });
}

/** For work that ended with no result. What the card said before stays. */
export function abandonCard(state: State): void {
  if (!state.checking) return;
  state.list.change(withId(state.checking.id), (card) =>
    card.result || "offer" in card ? { ...card, running: undefined } : undefined,
  );
  state.checking = null;
}

/** The turn has gone on into a new section, whose page must not depend on this one. */
export function closeCards({ list }: State, turnId: string | null): void {
  for (const kind of ["evidence", "acceptance"])
    list.change(
      (item): item is CardItem => isCard(item) && item.kind === kind && item.turnId === turnId && !item.round,
      supersede,
    );
}

/** In a turn each round gets a card of its own. Between turns, the turn's card is used again. */
function cardFor<Card extends CardItem>(state: State, kind: Card["kind"], { seq, ofTurnId }: OfTurn): Card {
  const { list, checking } = state;
  const isOpen = (item: Item): item is Card =>
    isCard(item) && item.kind === kind && item.turnId === ofTurnId && !item.round;
  const open = list.items.findLast(isOpen);
  if (open && open.id === checking?.id) return open;
  abandonCard(state);
  const card = { kind, id: `${kind}:${seq}`, turnId: ofTurnId, seq } as Card;
  if (state.turn) {
    list.change(isOpen, supersede);
    list.add(card);
    return card;
  }
  state.lateCard = { id: (open ?? card).id };
  if (!open) list.addToTurn(ofTurnId, card, ["acceptance", "outcome"]);
  return open ?? card;
}

function start<Card extends CardItem>(state: State, kind: Card["kind"], event: OfTurn, change: Partial<Card>): void {
  abandonCard(state);
  const card = cardFor<Card>(state, kind, event);
  changeCard(state, card, change);
  state.checking = { id: card.id, seq: event.seq, at: event.at };
}

function end<Card extends CardItem>(state: State, kind: Card["kind"], event: OfTurn, change: Partial<Card>): void {
  const card = cardFor<Card>(state, kind, event);
  const seq = state.checking?.seq ?? event.seq;
  changeCard(state, card, { ...change, running: undefined, seq, isLate: !state.turn });
  state.checking = null;
}

/** Says whether the recovery was a card's failure going back to the model. */
export function sendBack({ list }: State, { fingerprint }: EventOf<"recovery.started">): boolean {
  if (fingerprint !== "verification" && fingerprint !== "acceptance") return false;
  const kind = fingerprint === "verification" ? "evidence" : "acceptance";
  list.change(
    (item): item is CardItem => item.kind === kind,
    (card) => ({ ...card, round: "sentBack" }),
  );
  return true;
}

export function applyToCard(state: State, event: CardEvent): void {
  switch (event.type) {
    case "verification.started":
      start<EvidenceItem>(state, "evidence", event, {
        running: { unsandboxed: event.unsandboxed, output: "", outputOffset: 0 },
      });
      break;
    case "verification.progress":
      changeChecks(state, () => ({ progress: event, output: "", outputOffset: 0 }));
      break;
    case "verification.finished":
      end<EvidenceItem>(state, "evidence", event, { result: event });
      break;
    case "acceptance.offered":
      end<AcceptanceItem>(state, "acceptance", event, { offer: event.reason });
      break;
    case "acceptance.started":
      start<AcceptanceItem>(state, "acceptance", event, {
        running: { agentId: event.agentId, task: "", steps: 0, calls: [], tokens: 0 },
      });
      break;
    case "acceptance.finished":
      end<AcceptanceItem>(state, "acceptance", event, { result: event });
      break;
    default:
      event satisfies never;
  }
}
