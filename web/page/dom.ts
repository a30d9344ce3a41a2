// What the three panels share: elements, faults, files and the clipboard.

import { Cancelled, checkSize, Refusal } from "./engine";
import type { Fault } from "./jobs";

/** The element with this `data-name`. */
export function part<Kind extends HTMLElement = HTMLElement>(root: ParentNode, name: string): Kind {
  const found = root.querySelector<Kind>(`[data-name="${name}"]`);
  if (!found) throw new Error(`the page has no ${name}`);
  return found;
}

/** Text only ever gets into the page as text. */
export function element(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export class Panel {
  private tasks = 0;

  constructor(readonly root: HTMLElement) {}

  part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
    return part<Kind>(this.root, name);
  }

  /** Does some work, and shows that it is busy and what goes wrong. */
  async attempt(work: () => unknown): Promise<void> {
    this.showFault(null);
    this.root.ariaBusy = String(++this.tasks > 0);
    try {
      await work();
    } catch (error) {
      if (error instanceof Refusal) this.showFault(error.fault);
      else if (!(error instanceof Cancelled))
        this.showFault({ message: String(error), line: null });
    } finally {
      this.root.ariaBusy = String(--this.tasks > 0);
    }
  }

  onClick(name: string, work: () => unknown): void {
    this.part(name).addEventListener("click", () => this.attempt(work));
  }

  showFault(fault: Fault | null): void {
    const box = this.part("fault");
    box.replaceChildren();
    if (!fault) return;
    box.append(element("pre", fault.message));
    const line = fault.line;
    if (line === null) return;
    const button = element("button", `Go to line ${line}`);
    button.onclick = () => selectLine(this.part("input"), line);
    box.append(button);
  }

  /** A text box that also takes a dropped or a chosen file. It keeps its text if one is refused. */
  textBox(name: string, changed: () => unknown): HTMLTextAreaElement {
    const box = this.part<HTMLTextAreaElement>(name);
    const load = (file?: File) =>
      this.attempt(async () => {
        if (!file) return;
        checkSize(file.size);
        box.value = await textOf(file);
        await changed();
      });
    box.oninput = () => this.attempt(changed);
    box.onpaste = (event) =>
      this.attempt(() => {
        try {
          checkSize(event.clipboardData?.getData("text").length ?? 0);
        } catch (refusal) {
          event.preventDefault();
          throw refusal;
        }
      });
    box.ondragover = (event) => event.preventDefault();
    box.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      load(event.dataTransfer.files[0]);
    };
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.onchange = () =>
      load(chooser.files?.[0]).then(() => Object.assign(chooser, { value: "" }));
    this.part(`open-${name}`).onclick = () => chooser.click();
    return box;
  }

  /** Wires the buttons `copy-NAME` and `save-NAME`. */
  offer(name: string, fileName: () => string, text: () => string | Promise<string>): void {
    this.onClick(`copy-${name}`, async () =>
      this.copy(`copy-${name}`, new Blob([await text()], { type: "text/plain" })),
    );
    this.onClick(`save-${name}`, async () => download(fileName(), new Blob([await text()])));
  }

  async copy(button: string, content: Blob): Promise<void> {
    await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
    this.part(button).classList.add("done");
    setTimeout(() => this.part(button).classList.remove("done"), 1500);
  }
}

/** PowerShell saves output as UTF-16. A file reader heeds the byte-order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - lines[lines.length - 1].length, end);
  box.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(box).lineHeight);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As an image, an SVG can run nothing. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function asPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
