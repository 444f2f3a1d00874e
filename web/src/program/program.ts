// A program as the page holds it, and the tabs that it is edited in.

import type { InputKind } from '../../../engine/enums.d.ts';
import type { Host, PageInput } from '../types.ts';
import { Problem } from '../words.ts';

export interface Program {
  name: string;
  code: string;
  html: string;
  files: Record<string, string>;
  module: boolean;
  host?: Host;
  poolSize?: number;
  seed?: number;
  inputs: PageInput[];
}

/** The HTML tab's name. No file can have it. */
export const HTML_TAB = '<html>';

/** What a trace calls that tab's file. */
const MARKUP_FILE = 'index.html';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function expect(isValid: boolean, field: string): asserts isValid {
  if (!isValid) throw new Problem('problem.field', { field });
}

/** The editor counts positions in text without a byte order mark or carriage returns. */
export function asSource(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function isScriptName(name: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(name);
}

function isModuleName(name: string): boolean {
  return /\.m[jt]s$/.test(name);
}

export function isMarkupName(name: string): boolean {
  return /\.html?$/i.test(name);
}

/** That of the code's file, unless it is given another. */
export function usualName(isModule: boolean): string {
  return isModule ? 'main.mjs' : 'main.js';
}

/** Whether each kind is lost without a selector. Keys go to the focus, and a scroll to the window. */
const NEEDS_SELECTOR: Record<InputKind, boolean> = {
  click: true,
  doubleClick: true,
  press: true,
  release: false,
  move: false,
  drag: true,
  scroll: false,
  resize: false,
  wheel: false,
  type: false,
  key: false,
  hide: false,
  show: false,
  message: true,
  disconnect: true,
  request: false,
  line: false,
  endOfInput: false,
};

function isInputKind(kind: unknown): kind is InputKind {
  return typeof kind === 'string' && Object.hasOwn(NEEDS_SELECTOR, kind);
}

function readInput(input: unknown): PageInput {
  expect(isRecord(input), 'inputs');
  const { kind } = input;
  expect(isInputKind(kind), 'inputs.kind');
  const { time, selector = NEEDS_SELECTOR[kind] ? undefined : '', text = '' } = input;
  expect(typeof time === 'number' && Number.isFinite(time) && time >= 0, 'inputs.time');
  expect(typeof selector === 'string', 'inputs.selector');
  expect(typeof text === 'string', 'inputs.text');
  return { kind, time, selector, text };
}

function readFile([name, text]: [string, unknown]): [string, string] {
  expect(typeof text === 'string' && name !== HTML_TAB, `files[${JSON.stringify(name)}]`);
  return [name, isScriptName(name) ? asSource(text) : text];
}

/** Checks a program from outside: a caller, a link, a draft. A null field counts as a missing one. */
export function readProgram(value: unknown): Program {
  expect(isRecord(value), 'program');
  const given = Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
  const { code = '', html = '', files = {}, module = false, host, poolSize, seed, inputs = [] } = given;
  const { name = usualName(Boolean(module)) } = given;
  expect(typeof code === 'string', 'code');
  expect(typeof html === 'string', 'html');
  expect(typeof name === 'string' && name !== '' && name !== HTML_TAB, 'name');
  expect(typeof module === 'boolean', 'module');
  expect(host === undefined || host === 'browser' || host === 'node', 'host');
  expect(poolSize === undefined || isWhole(poolSize), 'poolSize');
  expect(seed === undefined || isWhole(seed), 'seed');
  expect(isRecord(files), 'files');
  expect(Array.isArray(inputs), 'inputs');
  // A page that brings its own main.js has no code besides, whose empty tab must not hide that file's.
  const isShadowing = code === '' && Object.hasOwn(files, name);
  return {
    name: isShadowing ? `extra-${name}` : name,
    code: asSource(code),
    html: asSource(html),
    files: Object.fromEntries(Object.entries(files).map(readFile)),
    module,
    ...(host && { host }),
    ...(poolSize !== undefined && { poolSize }),
    ...(seed !== undefined && { seed }),
    inputs: inputs.map(readInput),
  };
}

/** Equal for equal programs. Stored edits hold a digest of it, so a new field must not change it for old ones. */
export function identityOf({
  name,
  code,
  html,
  files,
  module,
  host,
  poolSize,
  seed,
  inputs,
}: Program): string {
  const given = inputs.map(({ kind, time, selector, text = '' }) => [kind, time, selector, text]);
  return JSON.stringify([name, code, html, files, module, host, poolSize, seed, given]);
}

export function isSameProgram(a: Program, b: Program): boolean {
  return a === b || (a.code === b.code && identityOf(a) === identityOf(b));
}

export function isHtmlDocument(text: string): boolean {
  return /^\s*<(!doctype\s+html|html|head|body)[\s>]/i.test(text);
}

/** A file that was dropped or fetched, as a program. */
export function programFromFile(name: string, text: string): Program {
  if (isMarkupName(name)) return readProgram({ html: text });
  return readProgram({ code: text, module: isModuleName(name), name: isScriptName(name) ? name : null });
}

export function tabNames(program: Program): string[] {
  return [...new Set([program.name, HTML_TAB, ...Object.keys(program.files)])];
}

export function firstTab(program: Program): string {
  return program.html.includes('<script') && !program.code ? HTML_TAB : program.name;
}

export function tabText(program: Program, tab: string): string | undefined {
  if (tab === HTML_TAB) return program.html;
  if (tab === program.name) return program.code;
  return Object.hasOwn(program.files, tab) ? program.files[tab] : undefined;
}

/** The tab that shows a file of the trace. Scripts inside the markup are in a file of the engine's naming. */
export function tabOfFile(program: Program, file: string): string {
  return tabText(program, file) === undefined && /^[^:]*\.html$/.test(file) ? HTML_TAB : file;
}

export function fileOfTab(tab: string): string {
  return tab === HTML_TAB ? MARKUP_FILE : tab;
}

export function withTabText(program: Program, tab: string, text: string): Program {
  if (tab === HTML_TAB) return { ...program, html: text };
  if (tab !== program.name) return { ...program, files: { ...program.files, [tab]: text } };
  return { ...program, code: text };
}

export function withoutFile(program: Program, name: string): Program {
  return {
    ...program,
    files: Object.fromEntries(Object.entries(program.files).filter(([key]) => key !== name)),
  };
}

export function withFileAt(program: Program, place: number, name: string, text: string): Program {
  return {
    ...program,
    files: Object.fromEntries(Object.entries(program.files).toSpliced(place, 0, [name, text])),
  };
}

export function withTabRenamed(program: Program, tab: string, name: string): Program {
  if (tab === program.name) return { ...program, name, module: isModuleName(name) };
  const files = Object.entries(program.files).map(([key, text]) => [key === tab ? name : key, text]);
  return { ...program, files: Object.fromEntries(files) };
}

export function checkFileName(program: Program, name: string): void {
  const isPlain = (part: string): boolean => /^[^<>:"\\|?*#]+$/.test(part) && !/^\.\.?$/.test(part);
  if (!name.split('/').every(isPlain)) throw new Problem('problem.fileName');
  if (tabText(program, name) !== undefined) throw new Problem('problem.fileExists', { name });
}
