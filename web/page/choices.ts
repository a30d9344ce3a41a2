// Choices that hold no work. Each browser tab keeps its own, and a new tab starts from the last made.

import { lasting, session } from "./storage";

export class Choices<Value extends object> {
  value: Value;

  constructor(
    private readonly name: string,
    fresh: Value,
  ) {
    type Stored = Partial<Value> & { now?: Value };
    const found = session.read<Stored>(name) ?? lasting.read<Stored>(name);
    // The first release stored the value bare.
    this.value = { ...fresh, ...(found?.now ?? found) };
    session.write(name, { now: this.value });
  }

  change(change: Partial<Value>): void {
    this.value = { ...this.value, ...change };
    for (const storage of [session, lasting]) storage.write(this.name, { now: this.value });
  }
}
