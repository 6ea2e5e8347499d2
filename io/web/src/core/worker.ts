import load from "@generated/core.js";
import wasm from "@generated/core.wasm?url";
import { fault } from "./answer";

// When Emscripten's own fetch fails, it also throws an error that nothing can catch.
async function loadCore() {
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  return load({ instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)) });
}

let loading: ReturnType<typeof loadCore> | undefined;

addEventListener("message", ({ data }: MessageEvent<string>) => {
  loading ??= loadCore();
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
