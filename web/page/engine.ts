// Sends jobs to a worker.

import packed from "built/module.gz";
import workerSource from "built/worker.txt";
import type { Context, Fault, Jobs } from "./jobs";

export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** A job that a newer one has replaced. */
export class Cancelled extends Error {}

async function compile(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const module = compile();
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

export class Engine {
  private worker?: Promise<Worker>;
  private readonly waiting = new Set<(reason: Error) => void>();

  run<Job extends keyof Jobs>(
    job: Job,
    request: Jobs[Job][0],
    context: Context,
  ): Promise<Jobs[Job][1]> {
    this.worker ??= module.then((compiled) => {
      const worker = new Worker(workerAddress);
      worker.postMessage(compiled);
      return worker;
    });
    const { worker } = this;
    const message = { ...context, job, ...request };
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      this.waiting.add(reject);
      port1.onmessage = ({ data }) => {
        this.waiting.delete(reject);
        port1.close();
        if (data.fault) reject(new Refusal(data.fault));
        else if (data.failure) reject(new Error(data.failure));
        else resolve(data.reply);
        // A module that has panicked cannot be trusted again.
        if (data.failure) this.stop();
      };
      worker.then((ready) => ready.postMessage(message, [port2]), reject);
    });
  }

  /** Ends the jobs under way, if there are any. */
  cancel(): void {
    if (this.waiting.size > 0) this.stop();
  }

  private stop(): void {
    void this.worker?.then((worker) => worker.terminate());
    this.worker = undefined;
    for (const reject of this.waiting) reject(new Cancelled());
    this.waiting.clear();
  }
}
