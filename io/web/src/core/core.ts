import { type Answer, type Ask, type Fault, fault, isBreakdown } from "./answer";
import type { Request } from "./protocol";

/** The core in a worker, which starts when it is first asked and answers in order. */
export class Core {
  #worker: Worker | null = null;
  #waiting: ((answer: Answer<Ask>) => void)[] = [];

  ask<A extends Ask>(request: Request<A>): Promise<Answer<A>> {
    const worker = (this.#worker ??= this.#start());
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      worker.postMessage(JSON.stringify(request));
    });
  }

  stop(refusal: Fault = fault("stopped")) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve({ refusal });
  }

  #start() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => {
      if (worker === this.#worker) this.stop(fault("not_loaded"));
    };
    worker.onmessage = ({ data }: MessageEvent<Answer<Ask>>) => {
      if (worker !== this.#worker) return;
      if ("refusal" in data && isBreakdown(data.refusal)) this.stop(data.refusal);
      else this.#waiting.shift()?.(data);
    };
    return worker;
  }
}

/** Reads logs and checks rules. It never solves, so it is always quick to answer. */
export const dealer = new Core();
