// JSX as calls, each at the place of its element.
//
//   <a key="k" b={c}>d</a>   =>   jsx('a', {b: c, children: 'd'}, 'k')             automatic
//                            =>   React.createElement('a', {key: 'k', b: c}, 'd')   classic

import { Unconvertible } from './failures.js';
import {
  call,
  dotted,
  generated,
  identifier,
  keywordLiteral,
  make,
  member,
  objectOf,
  property,
  statementsOf,
  string,
  variable,
} from './nodes.js';

/** @import { Context, File, JsxAttribute, JsxElement, JsxName, Node, Span } from './tree' */
/** @typedef {{factory: string, fragment: string}} Classic */

const REACT = { factory: 'React.createElement', fragment: 'React.Fragment' };

/** @param {string[]} specifiers Bare names, or addresses on a CDN. */
function libraryAmong(specifiers) {
  const names = specifiers.filter((name) => !/^[./]/.test(name)).join(' ');
  return ['react', 'preact', 'vue'].find((name) =>
    new RegExp(`(^|[ /])${name}(-dom)?($|[ /@?])`).test(names),
  );
}

/** For a file that imports nothing, by the library that it names. @param {string} source @param {Context} context */
function classicByName(source, { goal, toolchain }) {
  if (goal === 'module') return undefined;
  if (/\b(const|let|var|import)\s+React\b/.test(source)) return REACT;
  if (goal === 'commonjs') return undefined;
  if (/\bReact(DOM)?\s*\.\w|=\s*React(DOM)?\b/.test(source)) return REACT;
  if (/\bpreact\.\w|=\s*preact\b/.test(source)) return { factory: 'preact.h', fragment: 'preact.Fragment' };
  if (/\bVue\.\w|=\s*Vue\b/.test(source)) return { factory: 'Vue.h', fragment: 'Vue.Fragment' };
  return toolchain === 'babel' ? REACT : undefined;
}

/** Lines are trimmed where they meet a line break, and those that are left are joined by a space. @param {string} text */
function trimText(text) {
  const lines = text.split(/[ \t]*(?:\r\n|[\r\n\u2028\u2029])[ \t]*/);
  return lines.filter((line) => line !== '').join(' ');
}

/** @param {JsxName} name @returns {string} */
function textOf(name) {
  return typeof name.name === 'string' ? name.name : `${textOf(name.namespace)}:${textOf(name.name)}`;
}

/** @param {JsxName} name @returns {Node} */
function reference(name) {
  if (name.type === 'JSXMemberExpression') return member(name, reference(name.object), textOf(name.property));
  return name.name === 'this' ? make('ThisExpression', name) : identifier(name, textOf(name));
}

/** @param {JsxName} name */
function tagOf(name) {
  const isElement = name.type !== 'JSXMemberExpression' && /^[a-z]|[-:]/.test(textOf(name));
  return isElement ? string(name, textOf(name)) : reference(name);
}

export class Jsx {
  /** @param {string} source @param {File} file @param {Context} context @param {(node: Node) => Node} convert */
  constructor(source, file, context, convert) {
    const comments = file.comments.map(({ value }) => value).join('\n');
    /** @param {string} name */
    const pragma = (name) => new RegExp(`@${name}[ \\t]+([^\\s*]+)`).exec(comments)?.[1];
    const [factory, fragment, named] = ['jsx', 'jsxFrag', 'jsxImportSource'].map(pragma);
    const isClassic = factory !== undefined || pragma('jsxRuntime') === 'classic';
    const classic = isClassic ? REACT : named ? undefined : classicByName(source, context);
    /** @type {Classic | undefined} */
    this.classic = classic && { factory: factory ?? classic.factory, fragment: fragment ?? classic.fragment };

    const imported = statementsOf(file.program).map((item) => String(item.source?.value ?? ''));
    const required =
      source.match(/\brequire\(\s*['"][^'"]+/g)?.map((text) => text.replace(/.*['"]/, '')) ?? [];
    this.library =
      named ?? libraryAmong([...imported, ...required]) ?? libraryAmong(context.imported) ?? 'react';
    this.goal = context.goal;
    this.convert = convert;
    /** What the automatic runtime must import, and the first element that needs it. @type {{name: string, at: Span}[]} */
    this.needs = [];
  }

  /** @param {Span} at @param {string} name */
  helper(at, name) {
    if (this.goal === 'script') {
      throw new Unconvertible({ error: 'JSX imports its library, so it needs a module', start: 0, end: 1 });
    }
    if (!this.needs.some((need) => need.name === name)) {
      this.needs.push({ name, at: { start: at.start, end: at.start + 1 } });
    }
    return identifier(at, `%${name}`);
  }

  /** @returns {Node[]} What goes in front of the program. */
  imports() {
    return this.needs.map(({ name, at }) => {
      const isClassic = name === 'createElement';
      const source = string(at, isClassic ? this.library : `${this.library}/jsx-runtime`);
      const exportedName = isClassic && this.library === 'vue' ? 'h' : name;
      const local = identifier(at, `%${name}`);
      if (this.goal === 'commonjs') {
        const library = call(at, identifier(at, 'require'), [source]);
        return generated(variable(at, 'var', local, member(at, library, exportedName)));
      }
      const specifier = make('ImportSpecifier', at, { local, imported: identifier(at, exportedName) });
      return make('ImportDeclaration', at, { source, specifiers: [specifier] });
    });
  }

  /** @param {JsxAttribute} attribute */
  attribute(attribute) {
    const { name, value } = attribute;
    if (!name) return make('SpreadElement', attribute, { argument: this.convert(attribute.argument) });
    const key = string(name, textOf(name));
    if (!value) return property(attribute, key, keywordLiteral(name, 'true'));
    return property(
      attribute,
      key,
      this.convert(value.type === 'JSXExpressionContainer' ? value.expression : value),
    );
  }

  /** @param {Node[]} children */
  children(children) {
    /** @type {Node[]} */
    const values = [];
    for (const child of children) {
      if (child.type === 'JSXText') {
        const text = trimText(String(child.value));
        if (text !== '') values.push(string(child, text));
      } else if (child.type === 'JSXSpreadChild') {
        values.push(make('SpreadElement', child, { argument: this.convert(child.expression) }));
      } else if (child.type !== 'JSXExpressionContainer') {
        values.push(this.convert(child));
      } else if (child.expression.type !== 'JSXEmptyExpression') {
        values.push(this.convert(child.expression));
      }
    }
    return values;
  }

  /** @param {JsxElement} element */
  element(element) {
    const { classic } = this;
    const opening = element.openingElement;
    const at = { start: element.start, end: element.start + 1 };
    const fragment = () => (classic ? dotted(at, classic.fragment) : this.helper(at, 'Fragment'));
    const tag = opening ? tagOf(opening.name) : fragment();
    const properties = (opening?.attributes ?? []).map((attribute) => this.attribute(attribute));
    const children = this.children(element.children);
    const isSpread = (/** @type {Node} */ { type }) => type === 'SpreadElement';
    const keyIndex = properties.map((each) => each.key?.string).indexOf('key');

    // A key after a spread must win over the spread's own, which jsx() cannot arrange.
    if (classic || (keyIndex > 0 && properties.slice(0, keyIndex).some(isSpread))) {
      const factory = classic ? dotted(at, classic.factory) : this.helper(at, 'createElement');
      const props = properties.length > 0 ? objectOf(element, properties) : keywordLiteral(at, 'null');
      return call(element, factory, [tag, props, ...children]);
    }
    const key = keyIndex < 0 ? [] : properties.splice(keyIndex, 1).map(({ value }) => value);
    const isList = children.length > 1 || children.some(isSpread);
    if (children[0]) {
      const value = isList ? make('ArrayExpression', element, { elements: children }) : children[0];
      properties.push(property(element, string(at, 'children'), value));
    }
    return call(element, this.helper(at, isList ? 'jsxs' : 'jsx'), [
      tag,
      objectOf(element, properties),
      ...key,
    ]);
  }
}
