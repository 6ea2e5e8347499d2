import load from "@generated/core.js";
import wasm from "@generated/core.wasm?url";
import { fault } from "./answer";

const loading = load({ locateFile: () => wasm });

addEventListener("message", ({ data }: MessageEvent<string>) => {
  loading
    .then(
      (core) => JSON.parse(core.call(data)) as unknown,
      (error) => ({ refusal: fault("not_loaded", String(error)) }),
    )
    .then(
      (answer) => postMessage(answer),
      (error) => postMessage({ refusal: fault("stopped", String(error)) }),
    );
});
