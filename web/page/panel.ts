// What the three tabs share: a state for each puzzle, a screen drawn from it, and its controls.

import { element, paragraphs, part, select } from "./elements";
import { Cancelled, Engine, Refusal } from "./engine";
import { download, textOf } from "./files";
import type { Context, Fault, Jobs, Puzzle } from "./jobs";
import { freshWork, Stored, settings, type Tab, type Work } from "./state";
import { language, say } from "./texts";

const MOST_MEGABYTES = 5;
/** A drawing that is out of date may go on for so long, before its worker is ended. */
const PATIENCE_MS = 1_000;

export abstract class Panel<Name extends Tab> {
  readonly root: HTMLElement;
  private readonly works: Partial<Record<Puzzle, Stored<Work[Name]>>> = {};
  private readonly drawer = new Engine();
  private readonly actor = new Engine();
  /** Actions wait their turn, since each starts from the state that the last one left. */
  private actions: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private isDrawing = false;
  private isStale = false;

  constructor(private readonly name: Name) {
    this.root = part(document, name);
    this.onClick("again", () => this.startAgain());
  }

  /** Makes the screen show the state. What it throws is shown for as long as it is thrown. */
  protected abstract draw(): Promise<void>;

  get context(): Context {
    const { puzzle, dialect } = settings.value;
    return { puzzle, language: language(), dialect: puzzle === "robot" ? dialect : "uva" };
  }

  protected get state(): Work[Name] {
    return this.stored.value;
  }

  private get stored(): Stored<Work[Name]> {
    const { puzzle } = settings.value;
    this.works[puzzle] ??= new Stored(`${puzzle}/${this.name}`, freshWork(puzzle)[this.name]);
    return this.works[puzzle];
  }

  protected change(change: Partial<Work[Name]>): void {
    this.part("unsaved").hidden = this.stored.change(change);
    this.redraw();
  }

  protected async startAgain(): Promise<void> {
    this.change(freshWork(settings.value.puzzle)[this.name]);
  }

  /** Many changes in a row are drawn once. */
  redraw(): void {
    this.dismiss();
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
      this.isDrawing = false;
    });
  }

  /** A job for `draw`. If the state has changed meanwhile, that drawing is given up. */
  protected async ask<Job extends keyof Jobs>(
    job: Job,
    request: Jobs[Job][0],
  ): Promise<Jobs[Job][1]> {
    const reply = await this.drawer.run(job, request, this.context);
    if (this.isStale) throw new Cancelled();
    return reply;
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

  /** Does what a control asks for. A refusal appears just below that control. */
  protected act(control: string, action: () => unknown): void {
    const turn = this.actions;
    this.actions = this.whileBusy(async () => {
      try {
        await turn.then(action);
      } catch (error) {
        if (!(error instanceof Cancelled)) this.tell(control, faultOf(error).message);
      }
    });
  }

  protected tell(control: string, message: string): HTMLElement {
    this.dismiss();
    const notice = Object.assign(element("div", "", "notice"), { role: "alert" });
    notice.append(...paragraphs(message));
    (this.part(control).closest(".row") ?? this.part(control)).after(notice);
    return notice;
  }

  private dismiss(): void {
    this.root.querySelector(".notice")?.remove();
    this.root.classList.remove("refused");
  }

  protected part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
    return part<Kind>(this.root, name);
  }

  protected onClick(name: string, action: () => unknown): void {
    this.part(name).onclick = () => this.act(name, action);
  }

  /** A text box that also takes a dropped or a chosen file. It keeps its text if one is refused. */
  protected textBox(name: string, changed: (text: string) => void): HTMLTextAreaElement {
    const box = this.part<HTMLTextAreaElement>(name);
    const fits = (size: number) => {
      if (size <= MOST_MEGABYTES * 1e6) return true;
      this.tell(`open-${name}`, say("page-too-large", { megabytes: MOST_MEGABYTES }));
      this.root.classList.add("refused");
      return false;
    };
    const load = (file?: File) =>
      this.act(`open-${name}`, async () => {
        if (!file || !fits(file.size)) return;
        box.value = await textOf(file);
        changed(box.value);
      });
    box.oninput = () => fits(box.value.length) && changed(box.value);
    box.onpaste = (event) => fits(event.clipboardData?.getData("text").length ?? 0);
    box.ondragover = (event) => event.preventDefault();
    box.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      load(event.dataTransfer.files[0]);
    };
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.onchange = () => load(chooser.files?.[0]);
    this.part(`open-${name}`).onclick = () => Object.assign(chooser, { value: "" }).click();
    return box;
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
      const notice = this.tell(button, say(isText ? "page-copy-by-hand" : "page-cannot-copy"));
      if (isText)
        notice
          .appendChild(Object.assign(document.createElement("textarea"), { value: content }))
          .select();
      return false;
    }
    this.part(button).classList.add("done");
    setTimeout(() => this.part(button).classList.remove("done"), 1500);
    return true;
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    this.root.ariaBusy = String(++this.tasks > 0);
    await work();
    this.root.ariaBusy = String(--this.tasks > 0);
  }

  private showFault(fault: Fault | null): void {
    const box = this.part("fault");
    box.replaceChildren(...(fault ? [element("pre", fault.message)] : []));
    if (!fault?.place) return;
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
