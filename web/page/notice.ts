// One message at a time, laid over the foot of the screen, so that nothing else moves.

import { element, paragraphs, part } from "./elements";
import { say } from "./texts";

export function tell(message: string): HTMLElement {
  const notice = Object.assign(element("div", "", "notice"), { role: "alert" });
  const close = Object.assign(element("button", "", "close"), { ariaLabel: say("page-close") });
  close.onclick = dismiss;
  notice.append(close, ...paragraphs(message));
  part(document, "notices").replaceChildren(notice);
  return notice;
}

export function dismiss(): void {
  part(document, "notices").replaceChildren();
}
