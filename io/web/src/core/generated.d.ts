declare module "@generated/core.js" {
  /** Starts an instance of `core.wasm`. */
  export default function load(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => unknown): unknown;
  }): Promise<{ call(request: string, progress: (share: number) => void): string; enginesAgree(): boolean }>;
}
