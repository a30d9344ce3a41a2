// Runs jobs off the page's thread. The first message is the module; each later one is a request.

interface Exports {
  memory: WebAssembly.Memory;
  request(length: number): number;
  respond(): number;
  reply(): number;
}

let module: WebAssembly.Module;
let exported: Exports | undefined;

function respond(request: object): unknown {
  exported ??= new WebAssembly.Instance(module).exports as unknown as Exports;
  const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
  const room = exported.request(bytes.length);
  new Uint8Array(exported.memory.buffer, room >>> 0).set(bytes);
  const length = exported.respond();
  const reply = new Uint8Array(exported.memory.buffer, exported.reply() >>> 0, length);
  return JSON.parse(new TextDecoder().decode(reply));
}

/** Pasted text may hold half a surrogate pair, which JSON for Rust may not. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<object>) => {
  if (data instanceof WebAssembly.Module) {
    module = data;
    return;
  }
  try {
    port.postMessage(respond(data));
  } catch (error) {
    exported = undefined;
    port.postMessage({ failure: String(error) });
  }
};
