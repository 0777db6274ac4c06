// Runs a game's rules in QuickJS, which is compiled to WebAssembly and is given nothing of this process. It stops the
// thread that calls it, so a route that uses it must be heavy.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import type { QuickJSContext, QuickJSHandle, QuickJSSyncVariant, VmCallResult } from "quickjs-emscripten-core";
import { RulesFault } from "../problems.ts";
import { DRIVER, type Driven, drivenBy, LOCKDOWN } from "./driver.ts";

const MEMORY_MB = 64;
/** About 1,400 calls deep. */
const STACK_BYTES = 256 * 1024;
/** Calls and turns of loops. Unlike time, this is the same on every machine, however busy. */
const MAX_OPERATIONS = 50_000_000;
/** QuickJS asks whether to go on after so many. */
const OPERATIONS_PER_POLL = 10_000;
/** For work inside built-in functions, which is not counted. */
const MAX_SECONDS = 10;

const PAGES_PER_MB = 16;
/** What the build of QuickJS asks for. */
const INITIAL_MB = 16;
const FILE = "rules.js";

let compiled: Promise<WebAssembly.Module> | undefined;

/** An instance of its own for each use, so nothing outlasts it, not even a damaged heap. None of it needs disposing of. */
async function freshContext(wasmMemory: WebAssembly.Memory): Promise<QuickJSContext> {
  const [{ newQuickJSWASMModuleFromVariant, newVariant }, { default: variant }] = await Promise.all([
    import("quickjs-emscripten-core"),
    import("@jitl/quickjs-wasmfile-release-sync"),
  ]);
  compiled ??= readFile(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm")).then(
    (bytes) => WebAssembly.compile(bytes),
  );
  const options = { wasmModule: await compiled, wasmMemory };
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant as unknown as QuickJSSyncVariant, options));
  return engine.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
}

const OUT_OF_MEMORY = `needed over ${MEMORY_MB} MB of memory`;

/** From what the rules threw, which may be anything. */
function faultFrom(thrown: unknown, isOutOfOperations: boolean, isMemoryFull: boolean): RulesFault {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(String(stack))?.[1]) || undefined;
  if (isOutOfOperations)
    return new RulesFault(`took over ${MAX_OPERATIONS.toLocaleString("en")} calls and turns of loops`, line);
  // With no room even for an error, QuickJS throws null.
  if (message === "out of memory" || (isMemoryFull && !message)) return new RulesFault(OUT_OF_MEMORY, line);
  return new RulesFault(`threw ${(message ? `${name}: ${message}` : `${JSON.stringify(thrown)}`).slice(0, 300)}`, line);
}

/** Gives `use` the rules, for one run's worth of time and memory. Whatever they do wrong is a `RulesFault`. */
export async function inSandbox<T>(source: string, use: (rules: Driven) => T): Promise<T> {
  // QuickJS's own limit does not hold in this build, so the memory itself is capped.
  const memory = new WebAssembly.Memory({ initial: INITIAL_MB * PAGES_PER_MB, maximum: MEMORY_MB * PAGES_PER_MB });
  const context = await freshContext(memory);
  let operations = 0;
  const isMemoryFull = (): boolean => memory.buffer.byteLength > 0.9 * MEMORY_MB * 2 ** 20;
  context.runtime.setInterruptHandler(() => {
    operations += OPERATIONS_PER_POLL;
    return operations > MAX_OPERATIONS;
  });

  function faultIn(thrown: QuickJSHandle): RulesFault {
    return faultFrom(context.dump(thrown), operations > MAX_OPERATIONS, isMemoryFull());
  }
  function unwrapped(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (result.error) throw faultIn(result.error);
    return result.value;
  }
  function work(): T {
    unwrapped(context.evalCode(LOCKDOWN));
    const driver = unwrapped(context.evalCode(DRIVER));
    const loading = context.getPromiseState(unwrapped(context.evalCode(source, FILE, { type: "module" })));
    if (loading.type === "rejected") throw faultIn(loading.error);
    if (loading.type === "pending")
      throw new RulesFault("use await outside a function, where nothing can be waited for");
    const call = unwrapped(context.callFunction(driver, context.undefined, loading.value));
    return use(
      drivenBy((...texts) => {
        const given = texts.map((text) => context.newString(text));
        const result = unwrapped(context.callFunction(call, context.undefined, given));
        const text = context.getString(result);
        for (const handle of [...given, result]) handle.dispose();
        return text;
      }),
    );
  }

  try {
    // The new context is only for its timeout, which stops WebAssembly wherever it is.
    return runInNewContext("work()", { work }, { timeout: MAX_SECONDS * 1000 }) as T;
  } catch (error) {
    if (error instanceof RulesFault) throw error;
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      throw new RulesFault(`took over ${MAX_SECONDS} seconds`);
    if (isMemoryFull()) throw new RulesFault(OUT_OF_MEMORY);
    // Some of the engine's own recursion reaches the end of this thread's stack first.
    if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError)
      throw new RulesFault(`stopped the sandbox (${error.message})`);
    throw error;
  }
}
