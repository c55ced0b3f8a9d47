export { Ledger, type Scope } from "./ledger.ts";
export type {
  BaselineRow,
  Contents,
  Journal,
  LedgerStore,
  Owner,
  PlannedChange,
  Span,
  StoredChange,
} from "./ledger-store.ts";
export { type Earlier, type Outcome, outcomesOf } from "./outcome.ts";
export { Pace } from "./pace.ts";
export { ancestorsOf, childOf, isRebuilt, isUntracked, split } from "./places.ts";
export { listChanges, listedPaths, marksFor, type Reviewing } from "./review.ts";
export { historiesOf, isSelected } from "./selection.ts";
export { stampOf } from "./stamps.ts";
export { unifiedDiff } from "./unified-diff.ts";
export { WatchQueue } from "./watcher.ts";
