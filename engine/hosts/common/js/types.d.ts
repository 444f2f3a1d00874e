// The shapes that the web's interfaces share. web-idl.js has the functions that go with them.

import type { LearnerObject, Runtime } from '../../../runtime/js/runtime';
import type { EventTarget } from './event-target.js';
import type { ApiDialect } from './api-dialect';

export type * from '../../../runtime/js/runtime';
export type { EventTarget };

/** A class, or the constructor that a program sees in its place. */
export interface InterfaceObject<Instance extends object = object> {
  prototype: Instance;
}

export interface InterfaceOptions {
  /** Of its methods' frames: "classList." */
  prefix?: string;
  /** A program cannot construct it. */
  isAbstract?: boolean;
  /** Of its methods. */
  roles?: import('../../../runtime/js/runtime').ApiRoles;
}

/** The state that the instances of one interface keep where no program can see it. */
export interface HiddenSlots<Slots> {
  /** For the `this` of a method. Anything but an instance is an "Illegal invocation". */
  of: (self: unknown) => Slots;
  /** For an argument. Undefined unless it is an instance. */
  find: (value: unknown) => Slots | undefined;
  /** For a constructor. */
  set: (self: object, slots: Slots) => void;
  /** An instance that the host makes, without the constructor that programs call. */
  create: <Instance extends object>(type: InterfaceObject<Instance>, slots: Slots) => Instance;
  /** Defines properties that show the slots of the same names. Web IDL converts what is assigned to one. */
  expose: (prototype: object, names: readonly (keyof Slots & string)[], isWritable?: boolean) => void;
}

/** The first argument is the target only when Duktape calls the trap, and not when the library does. */
export interface ProxyTraps {
  get?(unused: unknown, key: string | symbol): unknown;
  set?(unused: unknown, key: string | symbol, value: unknown): boolean;
  has?(unused: unknown, key: string | symbol): boolean;
  deleteProperty?(unused: unknown, key: string | symbol): boolean;
  ownKeys?(): string[];
}

/** What the console calls to print an object: Node's `util.inspect.custom`. */
export type Printer<Self> = (
  this: Self,
  depth: number,
  options: object,
  inspect: (value: unknown, options?: object) => string,
) => unknown;

export interface Utf8Decoder {
  decode(bytes?: ArrayBuffer | ArrayBufferView, options?: { stream?: boolean }): string;
}

/** The globals that the hosts' own code reads. Node has no `location`, `navigator` or `origin`. */
export interface GlobalScope extends EventTarget, LearnerObject {
  Blob: typeof import('./shared/blob.js').Blob;
  File: new (parts: unknown[], name: string, options?: object) => object;
  FormData: new () => object;
  TextDecoder: new (label?: unknown) => Utf8Decoder;
  TextEncoder: new () => { encode(text: string): Uint8Array };
  URL: typeof import('whatwg-url-minimum').URL;
  URLSearchParams: typeof import('whatwg-url-minimum').URLSearchParams;
  atob(text: string): string;
  location: { href: string };
  navigator: object;
  origin: string;
}

/** The functions of event_natives.cpp. */
export interface EventNatives {
  /** Gives the new row of Trace::dispatches. The path has its target last. */
  addDispatch(
    type: string,
    path: { node: number; label: string }[],
    isTrusted: boolean,
    bubbles: boolean,
  ): number;
}

/** The runtime, with what a host that has the web's interfaces adds to it. */
export interface WebRuntime extends Runtime<EventNatives> {
  global: GlobalScope;
  apiDialect: ApiDialect;
  /** Loads the web streams, in a host that has them. */
  bodyStreams?: () => import('./network/stream-slots.js').BodyStreams;
  surface: import('./surface/index.js').Surface;
}

/** For a part of a host that has natives of its own: the type to give `runtime.natives` there. */
export type NativesWith<More> = WebRuntime['natives'] & More;
