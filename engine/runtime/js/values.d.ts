// Types for what a learner's program makes. A value of the learner's is `unknown` until a check narrows it.

/** Something whose properties are read or written. Each may hold anything, or run a getter. */
export interface LearnerObject {
  [key: PropertyKey]: unknown;
}

/** What `?.` can read from. */
export type MaybeObject = LearnerObject | null | undefined;

/** `unknown`, spelled out. In a JavaScript file, tsc does not check a type whose default is `unknown`. */
export type UnknownThis = NonNullable<unknown> | null | undefined;

/** A function that takes anything: a learner's, or one of ours that a learner calls. */
export type Callable<This = UnknownThis> = (this: This, ...args: unknown[]) => unknown;

/**
 * A function whatever its parameters, which is all that `typeof value === 'function'` proves. It can be passed
 * on, or called through `apply`.
 */
export type SomeFunction = Callable | Pick<CallableFunction, 'name' | 'length' | 'bind'>;

/** What `new` is applied to. If it is no constructor, that throws as the standard asks. */
export interface Constructor<Instance = LearnerObject> {
  new (...args: unknown[]): Instance;
  readonly name: string;
  readonly prototype: Instance;
}

/** The methods of a built-in, and the results of its getters. */
export type Members<This = UnknownThis> = ThisType<This> &
  Record<PropertyKey, Callable<This> | string | number | boolean | undefined>;

/** An object as seen through a key from `hiddenKey`, under which only our own code stores anything. */
export type Hiding<State> = Record<symbol, State | undefined>;

/** A property of a learner's object. */
export interface Descriptor {
  value?: unknown;
  get?: Callable;
  set?: Callable;
  writable?: boolean;
  enumerable?: boolean;
  configurable?: boolean;
}
