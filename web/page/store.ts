// Work that a reload keeps, with its Undo and Redo.
//
// A browser tab copies the newest work as it opens, and from then on the copy is its own. It saves
// its changes under a name of its own, so no tab ever overwrites another's work.

import { type JsonStorage, lasting, session } from "./storage";

/** Older steps are forgotten, so that the browser has room for the rest. The last one never is. */
const UNDO_CHARACTERS = 1_000_000;
const THIS_TAB = nameThisTab();

export interface History<Value> {
  now: Value;
  /** As JSON, the oldest first. */
  past: string[];
  future: string[];
}

interface Saved<Value> extends History<Value> {
  /** Of its last change. Earlier releases did not keep it. */
  time?: number;
  /** The second release kept other tabs' work here, as JSON. */
  replaced?: Record<string, string>;
}

/** The work of another tab, or of an earlier visit. */
export interface OtherWork<Value> extends Saved<Value> {
  remove(): void;
}

/** What the browser had no room for. */
export type Unsaved = "undo" | "after-closing" | "changes";

export class Store<Value extends object> {
  unsaved?: Unsaved;
  private readonly ownName: string;
  private history: History<Value>;
  /** The kind of the last step, if more of that kind join it, and what was before it. */
  private run?: { kind: string; before: History<Value> };

  /** `upgrade` reads what the first release stored. */
  constructor(
    private readonly name: string,
    private readonly fresh: Value,
    private readonly upgrade: (old: never) => Partial<History<Partial<Value>>>,
  ) {
    this.ownName = `${name}/${THIS_TAB}`;
    this.separateReplacedWork();
    const own = [this.read(session, name), this.read(lasting, this.ownName)];
    const [found] = [...newestFirst(own.filter((saved) => saved !== null)), ...this.others()];
    const { now = fresh, past = [], future = [], time } = found ?? {};
    this.history = { now, past, future };
    if (!own[0]) session.write(name, { ...this.history, time });
  }

  get value(): Value {
    return this.history.now;
  }

  can(way: "undo" | "redo"): boolean {
    return this.history[way === "undo" ? "past" : "future"].length > 0;
  }

  /** A change that loses nothing, or that belongs to the last step. */
  change(change: Partial<Value>): void {
    this.save({ ...this.history, now: { ...this.value, ...change } });
  }

  /** A change that Undo takes back. Steps in a row with the same `run` are taken back together. */
  step(change: Partial<Value>, run?: string): void {
    const before = JSON.stringify(this.value);
    const now = { ...this.value, ...change };
    if (JSON.stringify(now) === before) return;
    const joins = run !== undefined && run === this.run?.kind;
    if (!joins) this.run = run === undefined ? undefined : { kind: run, before: this.history };
    const { past } = this.history;
    this.save({ now, past: joins ? past : lastSteps([...past, before]), future: [] });
  }

  travel(way: "undo" | "redo"): void {
    const past = [...this.history.past];
    const future = [...this.history.future];
    const target = (way === "undo" ? past : future).pop();
    if (target === undefined) return;
    (way === "undo" ? future : past).push(JSON.stringify(this.value));
    this.run = undefined;
    this.save({ now: { ...this.value, ...JSON.parse(target) }, past, future });
  }

  /** Makes it as if the last step had never been, if it is of this run. */
  retract(run: string): void {
    if (run !== this.run?.kind) return;
    this.save(this.run.before);
    this.run = undefined;
  }

  /** The newest first. */
  others(): OtherWork<Value>[] {
    const isOther = (name: string) =>
      name !== this.ownName && `${name}/`.startsWith(`${this.name}/`);
    const others = lasting
      .names()
      .filter(isOther)
      .flatMap((name) => {
        const saved = this.read(lasting, name);
        return saved ? [{ ...saved, remove: () => lasting.remove(name) }] : [];
      });
    return newestFirst(others);
  }

  /** Where room is short, the work itself comes before its Undo. */
  private save(history: History<Value>): void {
    this.history = history;
    const whole = { ...history, time: Date.now() };
    const bare = { ...whole, past: [], future: [] };
    const inSession = [whole, bare].find((saved) => session.write(this.name, saved));
    const writeLasting = () => [whole, bare].find((saved) => lasting.write(this.ownName, saved));
    let inLasting = writeLasting();
    if (!inLasting && forgetStoredSteps()) inLasting = writeLasting();

    if (!inLasting) this.unsaved = inSession ? "after-closing" : "changes";
    else this.unsaved = (inSession ?? inLasting) === whole ? undefined : "undo";
  }

  private read(storage: JsonStorage, name: string): Saved<Value> | null {
    const found = storage.read<Saved<Value>>(name);
    if (!found) return null;
    const { now, past = [], future = [] } = found.now ? found : this.upgrade(found as never);
    return { now: { ...this.fresh, ...now }, past, future, time: found.time };
  }

  /** Gives each tab's work in the second release's one record a name of its own. */
  private separateReplacedWork(): void {
    const { replaced, ...rest } = lasting.read<Saved<Value>>(this.name) ?? {};
    if (!replaced) return;
    // They are older than the record's own work, which has no time.
    const separate = ([tab, now]: [string, string]) =>
      lasting.write(`${this.name}/${tab}`, { now: JSON.parse(now), time: -1 });
    if (Object.entries(replaced).every(separate)) lasting.write(this.name, rest);
  }
}

/** Frees the room that Undo takes in the lasting storage. Open tabs have their own copy of it. */
function forgetStoredSteps(): boolean {
  let hasFreed = false;
  for (const name of lasting.names()) {
    const saved = lasting.read<Partial<History<unknown>>>(name);
    if (!saved?.past?.length && !saved?.future?.length) continue;
    hasFreed = lasting.write(name, { ...saved, past: [], future: [] }) || hasFreed;
  }
  return hasFreed;
}

function newestFirst<Work extends { time?: number }>(all: Work[]): Work[] {
  return all.toSorted((one, other) => (other.time ?? 0) - (one.time ?? 0));
}

function lastSteps(steps: string[]): string[] {
  let room = UNDO_CHARACTERS;
  const forgotten = steps.slice(0, -1).findLastIndex((step) => {
    room -= step.length;
    return room < 0;
  });
  return steps.slice(forgotten + 1);
}

/** A duplicated tab inherits the session's storage, so only a reload keeps the name that is there. */
function nameThisTab(): string {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = arrival?.type === "reload" ? session.read<string>("tab") : null;
  const name = kept ?? `n${Math.random().toString(36).slice(2)}`;
  session.write("tab", name);
  return name;
}
