// What the three tabs share: a store for each puzzle, a screen drawn from it, and its controls.

import { element, part, select, withCode } from "./elements";
import { Cancelled, Engine, Refusal } from "./engine";
import { download } from "./files";
import type { Context, Fault, Jobs, Puzzle } from "./jobs";
import { dismiss, tell } from "./notice";
import { OtherWorkList } from "./others";
import { Store, type Unsaved } from "./store";
import { fileLoader, type TextListener, wireTextBox } from "./textbox";
import { language, say } from "./texts";
import { freshWork, settings, type Tab, TEXTS, upgrades, type Work } from "./work";

/** A drawing that is out of date may go on for so long, before its worker is ended. */
const PATIENCE_MS = 1_000;
/** How long a button shows that it has copied. */
const DONE_MS = 1_500;
const UNSAVED: Record<Unsaved, string> = {
  undo: "page-unsaved-undo",
  "after-closing": "page-unsaved-later",
  changes: "page-unsaved",
};

export abstract class Panel<Name extends Tab> {
  readonly root: HTMLElement;
  private readonly stores: Partial<Record<Puzzle, Store<Work[Name]>>> = {};
  private readonly others: OtherWorkList<Work[Name]>;
  private readonly drawer = new Engine();
  private readonly actor = new Engine();
  /** Actions wait their turn, since each starts from the state that the last one left. */
  private actions: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private isDrawing = false;
  private isStale = false;

  constructor(private readonly name: Name) {
    this.root = part(document, name);
    this.onOneClick("again", () => this.startAgain());
    for (const way of ["undo", "redo"] as const) {
      // Each double click counts once, so someone who clicks on and on still gets further.
      this.part(way).onclick = ({ detail }) => {
        const isSecondClick = detail > 0 && detail % 2 === 0;
        if (!isSecondClick) this.act(() => this.travel(way));
      };
    }
    this.others = new OtherWorkList(this.part("others"), TEXTS[name], (work) =>
      this.act(() => this.step(work)),
    );
    addEventListener("storage", () => this.root.hidden || this.others.draw(this.store));
    addEventListener("keydown", (event) => this.shortcut(event));
  }

  /** Makes the screen show the state. What it throws is shown for as long as it is thrown. */
  protected abstract draw(): Promise<void>;

  get context(): Context {
    const { puzzle, dialect } = settings.value;
    return { puzzle, language: language(), dialect: puzzle === "robot" ? dialect : "uva" };
  }

  protected get state(): Work[Name] {
    return this.store.value;
  }

  protected get store(): Store<Work[Name]> {
    const { puzzle } = settings.value;
    const { name } = this;
    this.stores[puzzle] ??= new Store(
      `${puzzle}/${name}`,
      freshWork(puzzle)[name],
      upgrades(puzzle)[name],
    );
    return this.stores[puzzle];
  }

  /** A change that loses nothing. */
  protected change(change: Partial<Work[Name]>): void {
    this.store.change(change);
    this.redraw();
  }

  /** A change that Undo takes back. */
  protected step(change: Partial<Work[Name]>, run?: string): void {
    this.store.step(change, run);
    this.redraw();
  }

  protected async startAgain(): Promise<void> {
    this.step(freshWork(settings.value.puzzle)[this.name]);
  }

  private travel(way: "undo" | "redo"): void {
    this.store.travel(way);
    this.redraw();
  }

  /** A box's own Undo knows nothing of the texts that the page has put there, so it is replaced. */
  private shortcut(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const hasOwnUndo = (event.target as Element).matches("[data-own-undo]");
    if (this.root.hidden || hasOwnUndo || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.act(() => this.travel(key === "y" || event.shiftKey ? "redo" : "undo"));
  }

  /** Many changes in a row are drawn once. */
  redraw(): void {
    dismiss();
    this.root.classList.remove("refused");
    this.drawStore();
    this.isStale = true;
    if (this.isDrawing) return;
    this.isDrawing = true;
    void this.whileBusy(async () => {
      while (this.isStale) {
        this.isStale = false;
        const timer = setInterval(() => this.isStale && this.drawer.cancel(), PATIENCE_MS);
        await this.draw().then(
          () => this.showFault(null),
          (error) => error instanceof Cancelled || this.showFault(faultOf(error)),
        );
        clearInterval(timer);
      }
      this.others.draw(this.store);
      this.isDrawing = false;
    });
  }

  protected drawStore(): void {
    const { unsaved } = this.store;
    part(document, "unsaved").hidden = !unsaved;
    part(document, "unsaved").textContent = unsaved ? say(UNSAVED[unsaved]) : "";
    for (const way of ["undo", "redo"] as const) {
      this.part<HTMLButtonElement>(way).disabled = !this.store.can(way);
    }
  }

  /** A job for `draw`. If the state has changed meanwhile, that drawing is given up. */
  protected async ask<Job extends keyof Jobs>(
    job: Job,
    request: Jobs[Job][0],
  ): Promise<Jobs[Job][1]> {
    return this.unlessStale(await this.drawer.run(job, request, this.context));
  }

  /** For whatever else `draw` has waited for. */
  protected unlessStale<Value>(value: Value): Value {
    if (this.isStale) throw new Cancelled();
    return value;
  }

  /** A job for an action. Its reply is never used for another puzzle. */
  protected async run<Job extends keyof Jobs>(
    job: Job,
    request: Jobs[Job][0],
  ): Promise<Jobs[Job][1]> {
    const { context } = this;
    const reply = await this.actor.run(job, request, context);
    if (context.puzzle !== this.context.puzzle) throw new Cancelled();
    return reply;
  }

  /** Does what a control asks for. A refusal becomes a notice. */
  protected act(action: () => unknown): void {
    const turn = this.actions;
    this.actions = this.whileBusy(async () => {
      try {
        await turn.then(action);
      } catch (error) {
        if (!(error instanceof Cancelled)) tell(faultOf(error).message);
      }
    });
  }

  protected part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
    return part<Kind>(this.root, name);
  }

  protected onClick(name: string, action: () => unknown): void {
    this.part(name).onclick = () => this.act(action);
  }

  /** A double click counts once. */
  protected onOneClick(name: string, action: () => unknown): void {
    this.part(name).onclick = (event) => {
      event.preventDefault();
      if (event.detail <= 1) this.act(action);
    };
  }

  protected textBox(name: string, changed: TextListener["changed"]): HTMLTextAreaElement {
    const box = this.part<HTMLTextAreaElement>(name);
    wireTextBox(box, this.part(`open-${name}`), this.listener(changed));
    return box;
  }

  /** Takes a file that is dropped anywhere but in a box. */
  protected onDrop(changed: TextListener["changed"]): void {
    const load = fileLoader(this.listener(changed));
    this.root.ondrop = (event) => {
      if (!event.defaultPrevented) load(event.dataTransfer?.files[0]);
    };
  }

  private listener(changed: TextListener["changed"]): TextListener {
    return {
      changed,
      act: (action) => this.act(action),
      refused: () => this.root.classList.add("refused"),
    };
  }

  /** Wires the buttons `copy-NAME` and `save-NAME`. */
  protected offer(name: string, file: () => string, text: () => string | Promise<string>): void {
    this.onClick(`copy-${name}`, async () => this.copy(`copy-${name}`, await text()));
    this.onClick(`save-${name}`, async () => download(file(), await text()));
  }

  /** Gives whether the browser let it copy. If not, a text is shown, to be copied by hand. */
  protected async copy(button: string, content: string | Blob): Promise<boolean> {
    const isText = typeof content === "string";
    try {
      if (isText) await navigator.clipboard.writeText(content);
      else await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
    } catch {
      const notice = tell(say(isText ? "page-copy-by-hand" : "page-cannot-copy"));
      if (isText)
        notice
          .appendChild(Object.assign(document.createElement("textarea"), { value: content }))
          .select();
      return false;
    }
    this.part(button).classList.add("done");
    setTimeout(() => this.part(button).classList.remove("done"), DONE_MS);
    return true;
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    this.tasks++;
    this.root.ariaBusy = "true";
    await work();
    this.tasks--;
    this.root.ariaBusy = String(this.tasks > 0);
  }

  private showFault(fault: Fault | null): void {
    const box = this.part("fault");
    box.replaceChildren();
    if (!fault) return;
    const message = box.appendChild(element("pre", ""));
    for (const line of fault.message.split("\n")) {
      const isQuotedInput = line.startsWith("  | ");
      message.append(...(isQuotedInput ? [line] : withCode(line)), "\n");
    }
    if (!fault.place) return;
    const [line, column] = fault.place;
    const button = box.appendChild(element("button", say("page-go-to", { line, column })));
    button.onclick = () => select(this.part("input"), line, column);
  }
}

function faultOf(error: unknown): Fault {
  return error instanceof Refusal
    ? error.fault
    : { message: say("page-own-failure", { cause: String(error) }) };
}
