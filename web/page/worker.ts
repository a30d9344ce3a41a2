// Runs jobs off the page's thread. The first message is the module; each later one is a request.

import { initSync, respond } from "built/mazejudge_web.js";

/** Pasted text may hold half a surrogate pair, which JSON for Rust may not. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<object>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    return;
  }
  try {
    port.postMessage(JSON.parse(respond(JSON.stringify(data, wellFormed))));
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
