// The part of acorn's parser that its plugins build on, for which it publishes no types.

import type { Options, Program, TokenType } from 'acorn';

/** A string, or its code units if it has half of a surrogate pair. */
export type PortableText = string | number[] | null;

/** `string`, `number`, `bigint` and `keyword` are ours: they take the place of `value` in the JSON. */
export interface Literal {
  value: unknown;
  raw: string | undefined;
  regex?: { pattern: PortableText };
  string?: PortableText;
  number?: string;
  bigint?: string;
  keyword?: string;
}

export interface TemplateElement {
  value: { cooked: PortableText; raw: PortableText };
}

export interface PluginBase {
  /** Of the present token. */
  type: TokenType;
  start: number;
  end: number;
  strict: boolean;
  scopeStack: unknown[];

  parse(): Program;
  next(ignoreEscapes?: boolean): void;
  eat(type: TokenType): boolean;
  expect(type: TokenType): void;
  unexpected(): never;
  raise(position: number, message: string): never;
  enterScope(flags: number): void;
  /** The names that it declares, by their kind. */
  currentScope(): Record<string, Pick<string[], 'indexOf'>>;
  parseExprList(close: TokenType, mayTrail: boolean, mayBeEmpty: boolean, errors: unknown): unknown[];
  finishNode(node: object, type: string): object;
}

export interface PluginBaseConstructor {
  new (options: Options, source: string): PluginBase;
  prototype: PluginBase;
}
