// A value that a reload keeps, with its Undo and Redo.
//
// Each browser tab has its own copy, in its session's storage. The lasting storage has the copy that
// was changed last, for a new tab to start from. What that replaces is kept beside it, and the new
// tab reaches it by Undo. So no tab ever overwrites another's work.

/** Older steps are forgotten, so that the browser has room for the rest. The last one never is. */
const UNDO_CHARACTERS = 1_000_000;
const THIS_TAB = randomName();

export interface History<Value> {
  now: Value;
  /** As JSON, the oldest first. */
  past: string[];
  future: string[];
}

interface Saved<Value> extends History<Value> {
  /** Which tab wrote it, and which of its writings it is. */
  writer: string;
  stamp: string;
  /** The work of other tabs that it has replaced, as JSON. */
  replaced: Record<string, string>;
}

export class Store<Value extends object> {
  /** Whether the browser has kept the last change. */
  isKept = true;
  private readonly key: string;
  private history: History<Value>;
  private stamp?: string;
  /** The kind of the last step, if more of that kind join it. */
  private run?: string;

  /** `upgrade` reads what the first release stored. */
  constructor(
    name: string,
    fresh: Value,
    upgrade: (old: never) => Partial<History<Partial<Value>>>,
  ) {
    this.key = `mazejudge/1/${name}`;
    const own = this.read(() => sessionStorage);
    const found = own ?? this.read(() => localStorage);
    const {
      now,
      past = [],
      future = [],
    } = !found || found.now ? { ...found } : upgrade(found as never);
    const replaced = own ? [] : Object.values(found?.replaced ?? {});
    this.history = { now: { ...fresh, ...now }, past: [...past, ...replaced], future };
    this.stamp = found?.stamp;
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
    const { now, past } = this.history;
    const joins = run !== undefined && run === this.run;
    this.run = run;
    this.save({
      now: { ...now, ...change },
      past: joins ? past : newest([...past, JSON.stringify(now)]),
      future: [],
    });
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

  /** Takes back the last step for good, if it is of this run. */
  retract(run: string): void {
    if (run !== this.run) return;
    this.travel("undo");
    this.save({ ...this.history, future: [] });
  }

  private save(history: History<Value>): void {
    this.history = history;
    const shared = this.read(() => localStorage);
    const { [THIS_TAB]: _mine, ...replaced } = shared?.replaced ?? {};
    // A value with no steps behind it holds no work.
    if (shared?.past?.length && shared.stamp !== this.stamp) {
      replaced[shared.writer] = JSON.stringify(shared.now);
    }
    this.stamp = randomName();
    const saved = { ...history, writer: THIS_TAB, stamp: this.stamp, replaced: lastFew(replaced) };
    const isOwnKept = this.write(() => sessionStorage, saved);
    this.isKept = this.write(() => localStorage, saved) && isOwnKept;
  }

  /** Even naming a storage throws where the browser forbids it. */
  private read(storage: () => Storage): Saved<Value> | null {
    try {
      return JSON.parse(storage().getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Gives whether all of it was kept. Where room is short, the work itself comes before its Undo. */
  private write(storage: () => Storage, saved: Saved<Value>): boolean {
    const choices = [saved, { ...saved, past: [], future: [] }];
    const fits = (choice: Saved<Value>) => {
      try {
        storage().setItem(this.key, JSON.stringify(choice));
        return true;
      } catch {
        return false;
      }
    };
    return choices.find(fits) === saved;
  }
}

function newest(steps: string[]): string[] {
  let room = UNDO_CHARACTERS;
  const forgotten = steps.slice(0, -1).findLastIndex((step) => {
    room -= step.length;
    return room < 0;
  });
  return steps.slice(forgotten + 1);
}

function lastFew(replaced: Record<string, string>): Record<string, string> {
  const kept = newest(Object.values(replaced)).length;
  return Object.fromEntries(Object.entries(replaced).slice(-kept));
}

function randomName(): string {
  return `n${Math.random().toString(36).slice(2)}`;
}
