// Draws what "Find my bug" has found.

import { element, paragraphs, part } from "./elements";
import { svgImage } from "./files";
import type { Example, Report } from "./jobs";
import { say } from "./texts";

export function drawFindings(root: HTMLElement, report: Report): void {
  const { isRight, verdict, claims, notes, misprint, example } = report;
  part(root, "findings").replaceChildren(
    ...claims.map(({ text, certain }) => card(text, certain ? "claim" : "claim suspect")),
    card(verdict, isRight ? "right" : "wrong"),
    ...notes.flatMap(paragraphs),
  );
  part(root, "flushes").hidden = !report.asksForFlush;
  part(root, "misprint").hidden = !misprint;
  part(root, "line-wanted").textContent = misprint?.wanted || say("page-no-line");
  part(root, "line-found").textContent = misprint?.found ?? "";
  part(root, "failing").hidden = !example;
}

export async function drawExample(root: HTMLElement, example: Example): Promise<void> {
  const { number, isUnreached, input, expected, found } = example;
  const figures = await Promise.all(example.figures.map(figure));
  const title = isUnreached ? "page-stopped-case" : "page-smallest-case";
  part(root, "example-title").textContent = say(title, { number });
  part(root, "example").textContent = input;
  part(root, "expected").textContent = expected;
  part(root, "found").textContent = found || say("page-no-answer");
  part(root, "pictures").replaceChildren(...figures);
}

function card(text: string, className: string): HTMLElement {
  const box = element("div", "", className);
  box.append(...paragraphs(text));
  return box;
}

async function figure({ caption, svg }: Example["figures"][0]): Promise<HTMLElement> {
  const image = Object.assign(await svgImage(svg), { alt: say("page-picture-label") });
  const words = element("figcaption", "");
  words.append(...paragraphs(caption));
  const whole = element("figure", "");
  whole.append(words, image);
  return whole;
}
