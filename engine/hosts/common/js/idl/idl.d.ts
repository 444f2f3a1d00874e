// Web IDL, as engine/cmake/surface/ gives it to a bundle.

export interface Type {
  /** A built-in type, an interface, a `Definition`'s name, or "union", "sequence", "record" or "Promise". */
  name: string;
  /** What those last four are made of. */
  of?: Type[];
  isNullable?: boolean;
  /** "EnforceRange", "Clamp" or "LegacyNullToEmptyString" */
  flag?: string;
  /** Added when it is parsed. */
  definition?: Definition;
}

export interface Argument {
  name: string;
  type: Type;
  isOptional?: boolean;
  isVariadic?: boolean;
}

export interface Definition {
  kind: 'dictionary' | 'enum' | 'function' | 'callbackObject';
  /** `owner` is the dictionary that declares the field. */
  fields?: (Argument & { owner: string })[];
  values?: string[];
}

/** An operation, a constructor, or an attribute that can be set. */
export interface Member {
  overloads?: Argument[][];
  /** It returns a promise, so its errors are rejections. */
  rejects?: boolean;
  setter?: Type;
}

/** Each `Member` and `Definition` is JSON, parsed at its first use. */
export interface Signatures {
  /** A constructor's key is "new", and a static operation's starts with "static ". */
  interfaces: Record<string, Record<string, string>>;
  types: Record<string, string>;
}

/** The member that was used. */
export interface Use {
  /** The interface that declares it. */
  owner: string;
  name: string;
  kind: 'call' | 'construct' | 'set';
}

/** Where a value was found: in an argument, or in a field or an item of something that is. */
export interface Place {
  use: Use;
  name: string;
  /** Of an argument. */
  position?: number;
  /** The dictionary of a field. */
  owner?: string;
  outer?: Place;
}

/** Why a value cannot be converted. */
export type Mismatch =
  | 'symbolAsString'
  | 'symbolAsNumber'
  | 'bigIntAsNumber'
  | 'notBytes'
  | 'notFinite'
  | 'outOfRange'
  | 'notInEnum'
  | 'notInstance'
  | 'notFunction'
  | 'notObject'
  | 'notDictionary'
  | 'notSequence'
  | 'notIterable'
  | 'notInUnion'
  | 'missingField';

/** How a host words what the checks find. */
export interface IdlErrors {
  /** These two are undefined if the host lets that pass. */
  wrongReceiver(use: Use, rejects: boolean): object | undefined;
  tooFewArguments(use: Use, required: Argument[], given: number): object | undefined;
  noOverload(use: Use): object;
  /** Undefined if the host leaves the value to the API itself. */
  mismatch(why: Mismatch, value: unknown, type: Type, place: Place): object | undefined;
}
