// Copies Babel's tree to plain ESTree without the types. What is left keeps its offsets.

import { finishKey, finishLiteral, finishTemplateElement } from '../literals.js';
import { fillEnum } from './enums.js';
import { Unconvertible } from './failures.js';
import { dropTypeImports, dropUnusedAliases } from './imports.js';
import { Jsx } from './jsx.js';
import { exportsOf, fillNamespace, isOnlyTypes, itemsOf, memberNamesOf } from './namespaces.js';
import {
  assignment,
  call,
  declarationIn,
  dotted,
  either,
  exported,
  generated,
  identifier,
  make,
  member,
  objectOf,
  statement,
  statementsOf,
  variable,
} from './nodes.js';
import { addParameterProperties } from './parameter-properties.js';
import { boundNames } from './references.js';

/** @import { Literal, TemplateElement } from '../acorn-plugin' */
/** @import { Context, File, JsxElement, Node } from './tree' */

/**
 * @typedef {object} Place Where a list of statements stands.
 * @property {boolean} [isTopLevel]
 * @property {Node[]} [exportedBeside] In a namespace: what all its declarations export.
 */

const NOT_COPIED =
  /^(loc|range|extra|interpreter|typeAnnotation|returnType|(t|superT)ype(Parameters|Arguments)|implements)$/;
const CAST = /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TSTypeAssertion$/;

/** NOT_COPIED's answers, since each node asks for each of its keys. @type {Record<string, boolean>} */
const isLeftOut = Object.create(null);

/** @template T @param {Node} node @returns {T} */
const seenAs = (node) => /** @type {T} */ (/** @type {unknown} */ (node));

/** @param {Node} each Of a class. */
const isRealMember = (each) =>
  !each.declare &&
  !/^TS/.test(each.type) &&
  !('abstract' in each && each.abstract) &&
  (each.type !== 'MethodDefinition' || Boolean(each.value.body));

export class Converter {
  /** @param {string} source @param {File} file @param {Context} context */
  constructor(source, file, context) {
    this.source = source;
    this.file = file;
    this.context = context;
    this.convert = this.convert.bind(this);
    /** @type {Jsx | undefined} */
    this.jsx = undefined;
    /** Where the left side of each `<` operator ends. @type {number[]} */
    this.comparedEnds = [];
  }

  convertProgram() {
    const { program } = this.file;
    const written = statementsOf(program);
    // As in tsc, `export =` comes last wherever it is written.
    const isLast = (/** @type {Node} */ { type }) => type === 'TSExportAssignment';
    const items = [...written.filter((item) => !isLast(item)), ...written.filter(isLast)];
    let body = this.statements(items, { isTopLevel: true });
    if (this.context.hasTypes) {
      const typeNames = [];
      for (const item of written) {
        if (isOnlyTypes(item))
          typeNames.push(declarationIn(item).id?.name, ...boundNames(declarationIn(item)));
        for (const each of item.type === 'ImportDeclaration' ? item.specifiers : []) {
          if (isOnlyTypes(item) || each.importKind === 'type') typeNames.push(each.local.name);
        }
      }
      body = dropTypeImports(make('Program', program, { body }), typeNames, this.context);
    }
    const directives = body.filter(({ directive }) => directive !== undefined).length;
    body.splice(directives, 0, ...(this.jsx?.imports() ?? []));
    return make('Program', { start: 0, end: this.source.length }, { body });
  }

  /** @param {Node[]} items @param {Place} place @returns {Node[]} */
  statements(items, place) {
    /** @type {Node[]} */
    const converted = [];
    for (const item of items) {
      if (isOnlyTypes(item)) continue;
      const { type } = declarationIn(item);
      if (type === 'TSEnumDeclaration' || type === 'TSModuleDeclaration') {
        this.addContainer(item, items, place, converted);
      } else {
        if (!place.exportedBeside) this.checkModuleItem(item, place);
        converted.push(this.convert(item));
      }
    }
    return dropUnusedAliases(converted);
  }

  /** Babel lets these stand anywhere in a CommonJS file that imports types. @param {Node} item @param {Place} place */
  checkModuleItem({ type, start, isExport }, { isTopLevel }) {
    if ((!/^(Import|Export)/.test(type) && !isExport) || (isTopLevel && this.context.goal === 'module'))
      return;
    const error = /^Import/.test(type)
      ? 'Cannot use import statement outside a module'
      : "Unexpected token 'export'";
    // At the top level the file is a module, and that reading must count as getting further.
    throw new Unconvertible(isTopLevel ? { error, start: 0, end: 1 } : { error, start, end: start + 6 });
  }

  /**
   * An enum or a namespace: one step that makes its object, and then what fills it.
   * @param {Node} item @param {Node[]} items Its siblings. @param {Place} place @param {Node[]} converted
   */
  addContainer(item, items, place, converted) {
    const declaration = declarationIn(item);
    const { id } = declaration;
    const isEnum = declaration.type === 'TSEnumDeclaration';
    const isExported = item !== declaration;
    if (!place.exportedBeside) this.checkModuleItem(item, place);
    /** @param {Node} other */
    const isNamesake = (other) => other.id?.name === id.name && !isOnlyTypes(other);
    const inList = items.map(declarationIn).filter(isNamesake);
    const merged = isExported && place.exportedBeside ? place.exportedBeside.filter(isNamesake) : inList;
    const at = isEnum ? declaration : { start: declaration.start, end: id.end };
    const name = () => identifier(id, id.name);

    let head = statement(at, name());
    if (inList[0] === declaration) {
      head = variable(at, place.isTopLevel ? 'var' : 'let', name(), objectOf(at));
      if (isExported && place.exportedBeside) {
        // fillNamespace() makes a member of the name, which earlier declarations may have filled.
        head = exported(variable(at, 'let', name(), either(at, name(), objectOf(at))));
      } else if (isExported) {
        head = exported(head);
      } else if (place.isTopLevel && !isEnum && this.context.goal === 'script') {
        head = variable(at, 'var', name(), either(at, name(), objectOf(at)));
      }
    }
    if (!isEnum) {
      const body = this.statements(itemsOf(declaration), { exportedBeside: exportsOf(merged) });
      converted.push(head, ...fillNamespace(declaration, body, memberNamesOf(merged)));
      return;
    }
    const { statements, standsAlone } = fillEnum(declaration, merged, this.convert);
    if (!declaration.const || !standsAlone) {
      converted.push(head, ...statements);
      return;
    }
    // A compiler puts these values where they are used, so they are there from the start, with no step.
    generated(declarationIn(head));
    const directives = converted.filter(({ directive }) => directive !== undefined).length;
    converted.splice(directives, 0, head, ...statements);
  }

  /** `import a = require('b')` and `import a = b.c`. @param {Node} node */
  alias(node) {
    const id = this.convert(node.id);
    const target = node.moduleReference;
    const isFile = target.type === 'TSExternalModuleReference';
    if (isFile && this.context.goal === 'module' && !node.isExport) {
      const specifiers = [make('ImportDefaultSpecifier', id, { local: id })];
      return make('ImportDeclaration', node, { specifiers, source: this.convert(target.expression) });
    }
    const value = isFile
      ? call(target, identifier(target, 'require'), [this.convert(target.expression)])
      : this.convert(target);
    const declaration = variable(node, 'const', id, value);
    declaration.isAlias = !node.isExport;
    return node.isExport ? exported(declaration) : declaration;
  }

  /** @param {Node} node @returns {Node} */
  convert(node) {
    const { type } = node;
    if (type === 'Identifier') return identifier(node, node.name);
    if (CAST.test(type)) return this.convert(node.expression);
    switch (type) {
      case 'Literal': {
        const { value, raw, regex } = /** @type {Literal} */ (seenAs(node));
        const literal = { type, start: node.start, end: node.end, value, raw, regex: regex && { ...regex } };
        finishLiteral(literal);
        literal.value = literal.raw = undefined;
        return /** @type {Node} */ (/** @type {unknown} */ (literal));
      }
      case 'TemplateElement': {
        const copy = make(type, node, { value: node.value });
        finishTemplateElement(/** @type {TemplateElement} */ (seenAs(copy)));
        return copy;
      }
      case 'BlockStatement':
      case 'StaticBlock':
        return make(type, node, { body: this.statements(statementsOf(node), {}) });
      case 'ClassBody':
        return make(type, node, { body: statementsOf(node).filter(isRealMember).map(this.convert) });
      case 'TSParameterProperty':
        return this.convert(node.parameter);
      case 'TSQualifiedName':
        return member(node, this.convert(node.left), node.right.name);
      case 'TSImportEqualsDeclaration':
        return this.alias(node);
      case 'TSExportAssignment': {
        const value = this.convert(node.expression);
        if (this.context.goal === 'module')
          return make('ExportDefaultDeclaration', node, { declaration: value });
        return statement(node, assignment(node, dotted(node, 'module.exports'), value));
      }
      case 'JSXElement':
      case 'JSXFragment':
        this.jsx ??= new Jsx(this.source, this.file, this.context, this.convert);
        return this.jsx.element(/** @type {JsxElement} */ (seenAs(node)));
      default:
        // As in `if (a) type B = C;`.
        if (/^TS.*(Declaration|Function)$/.test(type)) {
          return make('BlockStatement', node, { body: this.statements([node], {}) });
        }
        if (/^TS/.test(type))
          throw new Unconvertible({ error: 'Unexpected type', start: node.start, end: node.end });
        return this.finish(node, this.copy(node));
    }
  }

  /** @param {Node} node */
  copy(node) {
    const fields = /** @type {Record<string, unknown>} */ (seenAs(node));
    /** @type {Record<string, unknown>} */
    const copy = {};
    for (const key of Object.keys(fields)) {
      isLeftOut[key] ??= NOT_COPIED.test(key);
      if (isLeftOut[key]) continue;
      const value = fields[key];
      if (typeof value !== 'object' || value === null) copy[key] = value;
      else if (Array.isArray(value)) copy[key] = this.list(value, key);
      else copy[key] = this.child(/** @type {Node} */ (value), key);
    }
    return /** @type {Node} */ (/** @type {unknown} */ (copy));
  }

  /** @param {Node[]} nodes @param {string} key */
  list(nodes, key) {
    if (key === 'consequent') return this.statements(nodes, {});
    if (key === 'params') return nodes.filter(({ name }) => name !== 'this').map(this.convert);
    if (key !== 'specifiers') return nodes.map((node) => node && this.convert(node));
    return nodes.filter((each) => each.importKind !== 'type' && each.exportKind !== 'type').map(this.convert);
  }

  /** @param {Node} node @param {string} key */
  child(node, key) {
    const converted = this.convert(node);
    // A step shows all of an arrow's body, and finds the end of `if (…)` from its test.
    const isShown = key === 'body' || key === 'test' || key === 'discriminant';
    if (isShown && CAST.test(node.type) && !/Function|Class/.test(converted.type)) {
      converted.start = node.start;
      converted.end = node.end;
    }
    return converted;
  }

  /** @param {Node} written @param {Node} copy */
  finish(written, copy) {
    const { type } = copy;
    if (copy.key) finishKey(/** @type {Parameters<typeof finishKey>[0]} */ (seenAs(copy)));
    else if (copy.operator === '<') this.comparedEnds.push(written.left.end);
    else if (type === 'ClassDeclaration' || type === 'ClassExpression') addParameterProperties(written, copy);
    else if (type === 'ImportDeclaration')
      copy.isBare = /^import\s*['"]/.test(this.source.slice(copy.start, copy.end));
    return copy;
  }
}
