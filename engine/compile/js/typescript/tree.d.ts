// The trees that this folder reads and writes: Babel's, and the plain ESTree that is made of it.

import type { Toolchain } from '../../../enums.d.ts';
import type { PortableText } from '../acorn-plugin';

export type Goal = 'script' | 'module' | 'commonjs';
export type Notation = 'ts' | 'tsx' | 'jsx';

/** See compile/notation.cpp. */
export interface Settings {
  /** The file's. */
  name: string;
  toolchain: Toolchain;
  /** What the program's earlier files import. */
  imported: string[];
}

export interface Context extends Settings {
  goal: Goal;
  hasTypes: boolean;
}

export interface Span {
  start: number;
  end: number;
}

export interface Failure extends Span {
  error: PortableText;
  isLimit?: boolean;
  isUnsupported?: boolean;
}

/** One shape for every type of node. `type` says which of the fields it has. */
export interface Node extends Span {
  type: string;
  name: string;
  kind: string;
  operator: string;
  string: PortableText;
  number: string;
  computed: boolean;
  static: boolean;
  shorthand: boolean;
  const: boolean;
  declare: boolean;
  isExport: boolean;
  importKind: string;
  exportKind: string;
  directive?: string;
  /** Ours: a statement or field that the learner did not write, and that makes no step. */
  isGenerated?: boolean;
  /** Ours: a declaration from `import a = b`, which is dropped unless it is used. */
  isAlias?: boolean;
  /** Ours: `import 'a'`, which is never dropped. */
  isBare?: boolean;

  argument: Node;
  callee: Node;
  declaration: Node | null;
  expression: Node;
  id: Node;
  imported: Node;
  init: Node | null;
  initializer?: Node;
  key: Node;
  left: Node;
  local: Node;
  moduleReference: Node;
  object: Node;
  param: Node | null;
  parameter: Node;
  property: Node;
  right: Node;
  source: Node | null;
  superClass: Node | null;
  value: Node;
  /** A list in a program, a block and a class's body: see statementsOf(). */
  body: Node;

  cases: Node[];
  declarations: Node[];
  elements: (Node | null)[];
  members: Node[];
  params: Node[];
  properties: Node[];
  specifiers: Node[];
}

export interface JsxName extends Span {
  type: 'JSXIdentifier' | 'JSXMemberExpression' | 'JSXNamespacedName';
  name: string | JsxName;
  namespace: JsxName;
  object: JsxName;
  property: JsxName;
}

/** An attribute or a spread. */
export interface JsxAttribute extends Span {
  name?: JsxName;
  value: Node | null;
  argument: Node;
}

/** An element or a fragment. */
export interface JsxElement extends Span {
  openingElement?: Span & { name: JsxName; attributes: JsxAttribute[] };
  children: Node[];
}

export interface File {
  program: Node;
  comments: { value: string }[];
}
