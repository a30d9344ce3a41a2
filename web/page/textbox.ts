// A text box that also takes a dropped or a chosen file. It keeps its text if another is refused.

import { textOf } from "./files";
import { tell } from "./notice";
import { say } from "./texts";

const MAX_MEGABYTES = 5;

export interface TextListener {
  /** `run` is the same for keys that are undone together. There is none for a paste or a file. */
  changed(text: string, run?: string): void;
  /** Takes a task that has to wait its turn. */
  act(action: () => Promise<void>): void;
  refused(): void;
}

export function wireTextBox(
  box: HTMLTextAreaElement,
  opener: HTMLElement,
  listener: TextListener,
): void {
  const load = fileLoader(listener);
  box.oninput = (event) =>
    fits(box.value.length, listener) && listener.changed(box.value, runOf(event));
  box.onpaste = (event) => fits(event.clipboardData?.getData("text").length ?? 0, listener);
  box.ondragover = (event) => event.preventDefault();
  box.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    load(event.dataTransfer.files[0]);
  };
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => load(chooser.files?.[0]);
  opener.onclick = () => Object.assign(chooser, { value: "" }).click();
}

export function fileLoader(listener: TextListener): (file?: File) => void {
  return (file) =>
    listener.act(async () => {
      if (!file || !fits(file.size, listener)) return;
      // A box would change the line ends, and then differ from the stored text.
      listener.changed((await textOf(file)).replace(/\r\n?/g, "\n"));
    });
}

function fits(size: number, listener: TextListener): boolean {
  if (size <= MAX_MEGABYTES * 1e6) return true;
  tell(say("page-too-large", { megabytes: MAX_MEGABYTES }));
  listener.refused();
  return false;
}

/** Keys that add text are one run, and keys that delete it are another. */
export function runOf(event: Event): string | undefined {
  const { inputType = "", data, target } = event as InputEvent;
  const box = target as HTMLInputElement;
  if (inputType.startsWith("delete")) return `deleting ${box.dataset.name}`;
  const isKey = inputType === "insertLineBreak" || data?.length === 1;
  // A key that leaves one character may have replaced all the rest.
  return isKey && box.value.length > 1 ? `typing ${box.dataset.name}` : undefined;
}
