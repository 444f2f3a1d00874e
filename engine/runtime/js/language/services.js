// What the language support needs from the rest of the runtime.

/** @import { Constructor, LearnerObject, SomeFunction } from '../values' */

/**
 * @typedef {object} LanguageHooks
 * @property {(kind: "await" | "yield") => unknown} suspend The top frame leaves the stack. Returns a token.
 * @property {(token: unknown) => void} resume That frame is back on top.
 * @property {() => number} callDepthLimit
 * @property {() => never} throwStackOverflow
 * @property {(count: number) => void} skipIterations The loop that has just been entered is empty, and will
 *   run this many iterations fewer: their time is to be charged.
 * @property {(specifier: string, importer: number) => number | LearnerObject} resolveModule The unit of a file
 *   (compiled once), or an object whose properties are a built-in module's exports. Throws if there is none.
 * @property {(importer: number, message: string, failure: import('../runtime').LoadFailure) => SyntaxError} linkError
 *   An error that points at the import which asks for too much.
 * @property {(specifier: string, importer: number, proceed: () => void) => void} fetchModule For import():
 *   calls `proceed` later, when the host would have the file.
 * @property {(unit: number) => object} importMeta
 * @property {(unit: number) => boolean} hasTypesOrJsx
 */

/**
 * What an object hides. Its private members are under the keys of their names: see classes.js.
 * @typedef {{
 *   generator?: import('./generators.js').Generator,
 *   asyncGenerator?: import('./async-generators.js').AsyncGenerator,
 *   [key: `#${string}`]: unknown,
 * }} Slots
 */

/**
 * @typedef {object} LanguageNatives From engine/runtime/natives/language_natives.cpp.
 * @property {(unit: number, closure?: SomeFunction) => (support: object, unit: number) => unknown} instantiate
 * @property {(source: string, scope?: number) => number | string} compileEval A unit, or a syntax error's message.
 * @property {(closure: SomeFunction, name: string) => void} declareBeside
 * @property {(value: unknown) => string | undefined} sourceOf The text of a learner's function.
 * @property {(value: unknown) => boolean | undefined} isSloppy
 * @property {(value: unknown) => value is Constructor} isConstructor
 * @property {(wrapper: SomeFunction, body: SomeFunction) => void} makeWrapper See duk_make_wrapper().
 * @property {(value: unknown) => Slots | undefined} slotsOf An object's hidden record, if it has one.
 * @property {(value: object) => Slots} ensureSlots
 * @property {(body: SomeFunction, isCall: boolean) => void} enterLibraryBody Gives the caller a frame if the body is a library's.
 * @property {(object: unknown, key: unknown) => boolean} isStandIn See duk_is_stand_in().
 */

/** Filled in by installLanguage(). */
export const services =
  /** @type {{natives: LanguageNatives, promises: import('../runtime').Promises, hooks: LanguageHooks}} */ ({});
