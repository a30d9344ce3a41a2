// The page's sentences, which come from the same Fluent files as the reports'.

import { Engine } from "./engine";
import type { Jobs } from "./jobs";
import { settings } from "./work";

const engine = new Engine();
let texts: Jobs["texts"][1] = { code: "en", languages: [], sentences: {} };

export function language(): string {
  return texts.code;
}

export function say(id: string, blanks: Record<string, string | number> = {}): string {
  return (texts.sentences[id] ?? id).replace(/\{\$(\w+)\}/g, (_, name) => String(blanks[name]));
}

/** Fills in each element that names a sentence. Gives the languages that there are. */
export async function translate(): Promise<[code: string, name: string][]> {
  const wanted = [settings.value.language ?? [], navigator.languages].flat();
  texts = await engine.run("texts", { wanted }, { puzzle: "maze", language: "en", dialect: "uva" });
  document.documentElement.lang = texts.code;
  for (const named of document.querySelectorAll<HTMLElement>("[data-text]"))
    named.textContent = say(named.dataset.text ?? "");
  for (const named of document.querySelectorAll<HTMLElement>("[data-label]"))
    named.ariaLabel = named.title = say(named.dataset.label ?? "");
  return texts.languages;
}
