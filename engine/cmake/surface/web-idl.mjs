// Reads the standards' Web IDL into the plain form of hosts/common/js/idl/idl.d.ts, with partial definitions, mixins
// and typedefs resolved.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** @import * as Parsed from 'webidl2' */
/** @import { Argument, Definition, Member, Type } from '../../hosts/common/js/idl/idl' */
/** @typedef {Record<string, Member>} Members By name. A static one's starts with "static ". */
/** @typedef {{ interfaces: Record<string, Members>, types: Record<string, Definition> }} WebIdl */

const require = createRequire(import.meta.url);

/** @type {Record<string, string>} The standards define these in prose. */
const ALIASES = { CSSOMString: 'DOMString', WindowProxy: 'Window' };
/** @type {Record<string, Type | undefined>} The fields that Chromium declares otherwise. */
const IN_CHROMIUM = {
  'KeyboardEventInit.charCode': { name: 'long' },
  'KeyboardEventInit.keyCode': { name: 'long' },
  'MessageEventInit.source': { name: 'EventTarget', isNullable: true },
  'MouseEventInit.clientX': { name: 'double' },
  'MouseEventInit.clientY': { name: 'double' },
  'MouseEventInit.screenX': { name: 'double' },
  'MouseEventInit.screenY': { name: 'double' },
};
const FLAGS = ['EnforceRange', 'Clamp', 'LegacyNullToEmptyString'];

/** @type {Members} What `iterable<Key, Value>` declares. */
const ITERATION = {
  entries: { overloads: [[]] },
  keys: { overloads: [[]] },
  values: { overloads: [[]] },
  forEach: { overloads: [[{ name: 'callback', type: { name: 'Function' } }]] },
};

class Simplifier {
  /** @param {Parsed.IDLRootType[]} parsed */
  constructor(parsed) {
    /** @type {Map<string, Parsed.IDLRootType[]>} A definition's parts, and the mixins that it includes. */
    this.parts = new Map();
    for (const part of parsed) {
      const name = part.type === 'includes' ? part.target : part.name;
      this.parts.set(name, [...this.partsOf(name), part]);
    }
  }

  /** @param {string} name */
  partsOf(name) {
    return this.parts.get(name) ?? [];
  }

  /** @param {Parsed.IDLTypeDescription} type @param {Parsed.ExtendedAttribute[]} [outer] @returns {Type} */
  typeOf({ idlType, union, generic, nullable, extAttrs }, outer = []) {
    const flag = [...outer, ...extAttrs].find(({ name }) => FLAGS.includes(name))?.name;
    const marks = { ...(nullable && { isNullable: true }), ...(flag && { flag }) };
    if (typeof idlType === 'string') {
      const [part] = this.partsOf(idlType);
      const type =
        part?.type === 'typedef' ? this.typeOf(part.idlType) : { name: ALIASES[idlType] ?? idlType };
      return { ...type, ...marks };
    }
    const of = idlType.map((inner) => this.typeOf(inner));
    if (!union) return { name: generic === 'FrozenArray' ? 'sequence' : generic, of, ...marks };
    const flat = of.flatMap((inner) => (inner.name === 'union' ? (inner.of ?? []) : inner));
    return {
      name: 'union',
      of: flat,
      ...(of.some((inner) => inner.isNullable) && { isNullable: true }),
      ...marks,
    };
  }

  /** @param {Parsed.Argument} argument @returns {Argument} */
  argumentOf({ name, idlType, extAttrs, optional, variadic }) {
    const type = this.typeOf(idlType, extAttrs);
    return { name, type, ...(optional && { isOptional: true }), ...(variadic && { isVariadic: true }) };
  }

  /** @param {string} name @param {Members} members Added to. */
  membersOf(name, members = Object.create(null)) {
    for (const part of this.partsOf(name)) {
      if (part.type === 'includes') this.membersOf(part.includes, members);
      if (part.type !== 'interface' && part.type !== 'interface mixin') continue;
      for (const member of part.members) this.addMember(members, member);
    }
    return members;
  }

  /** @param {Members} members @param {Parsed.IDLInterfaceMemberType | Parsed.IDLInterfaceMixinMemberType} member */
  addMember(members, member) {
    // A list of single values borrows Array's functions.
    if (member.type === 'iterable' && member.idlType.length > 1) Object.assign(members, ITERATION);
    if ('special' in member && member.special === 'stringifier')
      Object.assign(members, { toString: ITERATION.keys });
    if (member.type === 'attribute' && !member.readonly && !member.name.startsWith('on')) {
      members[member.name] = { setter: this.typeOf(member.idlType, member.extAttrs) };
    }
    if (member.extAttrs.some(({ name }) => name === 'HTMLConstructor')) return;
    if (member.type !== 'constructor' && !(member.type === 'operation' && member.name)) return;
    const isOperation = member.type === 'operation';
    const key = isOperation ? `${member.special === 'static' ? 'static ' : ''}${member.name}` : 'new';
    const rejects = isOperation && member.idlType?.generic === 'Promise';
    const overload = member.arguments.map((argument) => this.argumentOf(argument));
    members[key] = { overloads: [...(members[key]?.overloads ?? []), overload], ...(rejects && { rejects }) };
  }

  /** Its parent's come first. @param {string} name @returns {(Argument & { owner: string })[]} */
  fieldsOf(name) {
    const parts = this.partsOf(name).filter((part) => part.type === 'dictionary');
    const own = parts
      .flatMap((part) => part.members)
      .sort((first, second) => (first.name < second.name ? -1 : 1))
      .map((field) => ({
        name: field.name,
        type: IN_CHROMIUM[`${name}.${field.name}`] ?? this.typeOf(field.idlType, field.extAttrs),
        owner: name,
        ...(!field.required && { isOptional: true }),
      }));
    return [...parts.flatMap(({ inheritance }) => (inheritance ? this.fieldsOf(inheritance) : [])), ...own];
  }

  /** @returns {WebIdl} */
  all() {
    /** @type {WebIdl} */
    const idl = { interfaces: {}, types: {} };
    for (const [name, parts] of this.parts) {
      const part = parts.find(({ type }) => type !== 'includes');
      if (part?.type === 'interface') idl.interfaces[name] = this.membersOf(name);
      for (const { name: attribute, rhs, arguments: list } of parts.flatMap(({ extAttrs }) => extAttrs)) {
        if (attribute !== 'LegacyFactoryFunction') continue;
        idl.interfaces[String(rhs?.value)] = {
          new: { overloads: [list.map((each) => this.argumentOf(each))] },
        };
      }
      if (part?.type === 'dictionary') idl.types[name] = { kind: 'dictionary', fields: this.fieldsOf(name) };
      if (part?.type === 'enum')
        idl.types[name] = { kind: 'enum', values: part.values.map(({ value }) => value) };
      if (part?.type === 'callback') idl.types[name] = { kind: 'function' };
      if (part?.type === 'callback interface') idl.types[name] = { kind: 'callbackObject' };
    }
    return idl;
  }
}

/** Parsing takes a second, and each bundle asks. @param {string} cacheFolder @returns {Promise<WebIdl>} */
export async function readWebIdl(cacheFolder) {
  const { version } = require('@webref/idl/package.json');
  const key = createHash('sha256')
    .update(version)
    .update(readFileSync(new URL(import.meta.url)));
  const cached = path.join(cacheFolder, key.digest('hex'));
  if (!existsSync(cached)) {
    const parsed = Object.values(await require('@webref/idl').parseAll()).flat();
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(`${cached}.${process.pid}`, JSON.stringify(new Simplifier(parsed).all()));
    renameSync(`${cached}.${process.pid}`, cached);
  }
  return JSON.parse(readFileSync(cached, 'utf8'));
}
