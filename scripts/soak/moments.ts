import { PHASES, type Phase } from "./phases.ts";

const VICTIMS = ["runtime", "gateway", "runtime", "both"] as const;
export type Victim = (typeof VICTIMS)[number];

interface Moment {
  phase: Phase;
  /** How many times the phase is let pass first. */
  skip: number;
  delayMs: number;
  victim: Victim;
}

/** How long each visit to a phase took, in milliseconds. */
export type Timings = Map<Phase, number[]>;

const KILLS_PER_PHASE = 2;
/** A kill can take away the visit that a later moment was meant for. */
const SPARE = 2;
/** A job that is not killed never resumes, so this cannot be measured in one. */
const RESUME_MS = [60, 60, 60];

function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

export interface Plan {
  moments: readonly Moment[];
  /** How many of them may be used. */
  most: number;
}

/** The moments of one job. Each phase gets its share, however short it is. */
export function drawPlan(timings: Timings, most: number, random: () => number): Plan {
  const shuffled = (): Phase[] =>
    PHASES.map((phase) => ({ phase, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ phase }) => phase);
  const phases = Array.from({ length: KILLS_PER_PHASE }, shuffled)
    .flat()
    .slice(0, most + SPARE);
  const moments = phases.map((phase) => {
    const visits = phase === "resume" ? RESUME_MS : (timings.get(phase) ?? [0]);
    const [skip, ms] = pick([...visits.entries()], random);
    return { phase, skip, delayMs: random() * ms, victim: pick(VICTIMS, random) };
  });
  return { moments, most };
}

/** Is told each phase as it begins, times it, and fires when a moment has come. */
export class Trigger {
  readonly timings: Timings = new Map();
  readonly #moments: Set<Moment>;
  readonly #fire: (victim: Victim, phase: Phase) => void;
  #current: { phase: Phase; since: number } | undefined;
  #left: number;
  #timer: NodeJS.Timeout | undefined;

  constructor({ moments, most }: Plan, fire: (victim: Victim, phase: Phase) => void) {
    this.#moments = new Set(structuredClone(moments));
    this.#left = most;
    this.#fire = fire;
  }

  enter(phase: Phase): void {
    if (phase === this.#current?.phase) return;
    this.leave();
    this.#current = { phase, since: performance.now() };
    const visits = this.timings.get(phase)?.length ?? 0;
    const moment = [...this.#moments].find((one) => one.phase === phase && one.skip <= visits);
    if (!moment || !this.#left) return;
    const fire = (): void => {
      this.#moments.delete(moment);
      this.#left--;
      this.#fire(moment.victim, phase);
    };
    // A timer takes a millisecond at least, and some phases are shorter.
    if (moment.delayMs < 2) fire();
    else this.#timer = setTimeout(fire, moment.delayMs);
    // If the phase ends first, the moment comes sooner in its next visit.
    moment.delayMs /= 2;
  }

  leave(): void {
    clearTimeout(this.#timer);
    if (!this.#current) return;
    const { phase, since } = this.#current;
    this.timings.set(phase, [...(this.timings.get(phase) ?? []), performance.now() - since]);
    this.#current = undefined;
  }
}
