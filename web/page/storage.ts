// The browser's two storages, as JSON. Even naming one throws where the browser forbids it.

const PREFIX = "mazejudge/1/";

export class JsonStorage {
  constructor(private readonly storage: () => Storage) {}

  read<Value>(name: string): Value | null {
    try {
      return JSON.parse(this.storage().getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  }

  /** Gives whether there was room. */
  write(name: string, value: unknown): boolean {
    try {
      this.storage().setItem(PREFIX + name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  remove(name: string): void {
    this.storage().removeItem(PREFIX + name);
  }

  names(): string[] {
    try {
      const keys = Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

/** What this browser tab alone sees. A reload keeps it. */
export const session = new JsonStorage(() => sessionStorage);
/** What all tabs and later visits see. */
export const lasting = new JsonStorage(() => localStorage);
