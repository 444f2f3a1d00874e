// Calls into an Emscripten module.

export interface WasmModule {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
}

export type ModuleFactory<Module> = (settings: object) => Promise<Module>;

/** Instantiates code that is already compiled, so that the glue fetches nothing. */
export function instantiate<Module>(
  factory: ModuleFactory<Module>,
  code: WebAssembly.Module,
  settings: object,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(code, imports).then(done).catch(reject);
    };
    factory({ ...settings, instantiateWasm, locateFile: String }).then(resolve, reject);
  });
}

/** Lends a text to the module for the length of one call. */
export function withText<Result>(module: WasmModule, text: string, use: (pointer: number) => Result): Result {
  const pointer = module.stringToNewUTF8(text);
  try {
    return use(pointer);
  } finally {
    module._free(pointer);
  }
}

export function withBytes<Result>(
  module: WasmModule,
  bytes: Uint8Array,
  use: (pointer: number, size: number) => Result,
): Result {
  const pointer = module._malloc(bytes.length);
  try {
    if (pointer) module.HEAPU8.set(bytes, pointer);
    return use(pointer, pointer ? bytes.length : 0);
  } finally {
    module._free(pointer);
  }
}

/** UTF-8 cannot hold half of a surrogate pair, so that becomes U+FFFD. */
export function withJson<Result>(
  module: WasmModule,
  value: object | null,
  use: (pointer: number) => Result,
): Result {
  const json = JSON.stringify(value).replace(/\\\\|\\ud[89a-f]\w\w/g, (found) =>
    found === '\\\\' ? found : '\uFFFD',
  );
  return withText(module, json, use);
}

export function readJson<Value>(module: WasmModule, pointer: number): Value {
  return JSON.parse(module.UTF8ToString(pointer));
}
