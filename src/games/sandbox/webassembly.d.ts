// Node has these, but TypeScript declares them only for browsers.
declare namespace WebAssembly {
  class Module {}
  class Memory {
    constructor(pages: { initial: number; maximum: number });
    readonly buffer: ArrayBuffer;
  }
  function compile(bytes: Uint8Array): Promise<Module>;
}
