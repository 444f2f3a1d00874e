// What the language support needs from the rest of the engine.

/**
 * @typedef {object} Promises The intrinsic Promise's abstract operations.
 * @property {(origin?: string) => object} create A pending promise.
 * @property {(promise: object, value: unknown) => void} resolve Adopts a thenable, as `resolve` does.
 * @property {(promise: object, reason: unknown) => void} reject
 * @property {(value: unknown) => object} coerce PromiseResolve(%Promise%, value).
 * @property {(promise: object, onFulfilled: Reaction, onRejected: Reaction) => void} react
 *   PerformPromiseThen with no derived promise, for a job of the engine's own.
 * @property {(promise: object, onFulfilled: Reaction, onRejected: Reaction) => void} await
 *   The same, for the frame on top of the stack: `hooks.suspend("await")` follows at once.
 */

/** @typedef {(value: any) => void} Reaction */

/**
 * @typedef {object} Hooks
 * @property {(kind: "await" | "yield") => unknown} suspend The top frame leaves the stack. Returns a token.
 * @property {(token: unknown) => void} resume That frame is back on top.
 * @property {() => number} callDepthLimit
 * @property {(count: number) => void} skipIterations The loop that has just been entered is empty, and will
 *   run this many iterations fewer: their time is to be charged.
 * @property {(specifier: string, importer: number) => number | object} resolveModule The unit of a file
 *   (compiled once), or an object whose properties are a built-in module's exports. Throws if there is none.
 * @property {(importer: number, message: string, failure: import('../runtime').LoadFailure) => SyntaxError} linkError
 *   An error that points at the import which asks for too much.
 * @property {(specifier: string, importer: number, proceed: () => void) => void} fetchModule For import():
 *   calls `proceed` later, when the host would have the file.
 * @property {(unit: number) => object} importMeta
 */

/**
 * @typedef {object} Natives From engine/runtime/language.cpp.
 * @property {(unit: number, closure?: Function) => Function} instantiate
 * @property {(source: string, scope?: number) => number | string} compileEval A unit, or a syntax error's message.
 * @property {(closure: Function, name: string) => void} declareBeside
 * @property {(value: unknown) => string | undefined} sourceOf The text of a learner's function.
 * @property {(value: unknown) => boolean | undefined} isSloppy
 * @property {(value: unknown) => boolean} isConstructor
 * @property {(wrapper: Function, body: Function) => void} makeWrapper See duk_make_wrapper().
 * @property {(value: unknown) => any} slotsOf An object's hidden record, if it has one.
 * @property {(value: object) => any} ensureSlots
 */

/** Filled in by installLanguage(). */
export const host = /** @type {{natives: Natives, promises: Promises, hooks: Hooks}} */ ({});
