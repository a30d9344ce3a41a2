// Finds and makes elements. Text only ever gets into the page as text.

/** The element with this `data-name`. */
export function part<Kind extends HTMLElement = HTMLElement>(root: ParentNode, name: string): Kind {
  const found = root.querySelector<Kind>(`[data-name="${name}"]`);
  if (!found) throw new Error(`the page has no ${name}`);
  return found;
}

export function element(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** A paragraph for each line of a report. What is indented, or in backquotes, is code. */
export function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").map((line) => {
    if (line.startsWith("    ")) return element("pre", line.trim());
    const paragraph = element("p", "");
    paragraph.append(...withCode(line));
    return paragraph;
  });
}

export function withCode(line: string): (HTMLElement | string)[] {
  return line
    .split(/`([^`]*)`/)
    .map((piece, index) => (index % 2 ? element("code", piece) : piece));
}

/** Setting the same text again would move the caret. */
export function fill(box: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (box.value !== text) box.value = text;
}

/** Selects the rest of a line from this column, or all of it if there is no rest. Both count from 1. */
export function select(box: HTMLTextAreaElement, line: number, column: number): void {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  const start = end - lines[lines.length - 1].length;
  const place = start + column - 1;
  box.focus();
  box.setSelectionRange(place < end ? place : start, end);
  const { lineHeight, fontSize } = getComputedStyle(box);
  box.scrollTop = (line - 3) * Number.parseFloat(lineHeight);
  box.scrollLeft = (column - 10) * 0.6 * Number.parseFloat(fontSize);
}
