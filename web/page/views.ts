// Where the visitor left each case: the step, the speed and the zoom.

import type { Lens } from "./camera";
import { Choices } from "./choices";

/** Older views are forgotten. */
const MAX_VIEWS = 60;

export interface View {
  lens: Lens;
  /** The step and the speed are only for the route with this digest. */
  route: string;
  step: number;
  /** Null until one is chosen. */
  speed: string | null;
}

const store = new Choices<{ views: Record<string, View> }>("views", { views: {} });

export function viewOf(subject: string): View | undefined {
  return store.value.views[subject];
}

export function keepView(subject: string, view: View): void {
  const { [subject]: old, ...others } = store.value.views;
  if (JSON.stringify(old) === JSON.stringify(view)) return;
  const recent = Object.entries(others).slice(1 - MAX_VIEWS);
  store.change({ views: { ...Object.fromEntries(recent), [subject]: view } });
}

/** A short name for a long text: its length and its FNV-1a hash. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return `${text.length}/${hash >>> 0}`;
}
