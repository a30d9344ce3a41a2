// Offers the work of other browser tabs and of earlier visits, by name.

import { element, part } from "./elements";
import type { OtherWork, Store } from "./store";
import { language, say } from "./texts";

const NAME_CHARACTERS = 24;

export class OtherWorkList<Value extends object> {
  /** `textOf` gives what the visitor has put into a piece of work, if anything. */
  constructor(
    private readonly root: HTMLElement,
    private readonly textOf: (work: Value) => string,
    private readonly open: (work: Value) => void,
  ) {}

  draw(store: Store<Value>): void {
    const listed = new Set(["", this.textOf(store.value)]);
    const rows: HTMLElement[] = [];
    for (const other of store.others()) {
      const text = this.textOf(other.now);
      if (!listed.has(text)) rows.push(this.row(store, other, nameOf(text, other.time)));
      listed.add(text);
    }
    this.root.hidden = rows.length === 0;
    part(this.root, "others-title").textContent = say("page-other-work", { count: rows.length });
    part(this.root, "others-list").replaceChildren(...rows);
  }

  private row(store: Store<Value>, other: OtherWork<Value>, name: string): HTMLElement {
    const opener = element("button", name, "work");
    opener.onclick = () => this.open(other.now);
    const remover = element("button", say("page-delete"));
    remover.onclick = () => {
      if (!confirm(say("page-delete-sure", { name }))) return;
      const text = this.textOf(other.now);
      for (const copy of store.others()) if (this.textOf(copy.now) === text) copy.remove();
      this.draw(store);
    };
    const row = element("p", "", "row");
    row.append(opener, remover);
    return row;
  }
}

/** Its first line, its length, and when it was last changed. */
function nameOf(text: string, time = 0): string {
  const lines = text.split("\n");
  const name = say("page-work-name", {
    start: lines[0].slice(0, NAME_CHARACTERS),
    lines: lines.length,
  });
  if (time <= 0) return name;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return `${name} (${new Date(time).toLocaleString(language(), style)})`;
}
