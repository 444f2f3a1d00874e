// What a source file includes or imports.

import { createRequire } from 'node:module';
import path from 'node:path';

/**
 * @typedef {object} Reference
 * @property {string} name As it is written.
 * @property {number} line
 * @property {string} [file] Its path from the project's root. A library has none.
 */

/**
 * @param {string} from
 * @param {string} text
 * @param {Set<string>} files
 * @returns {Reference[]}
 */
function includesOf(from, text, files) {
  return text.split('\n').flatMap((line, index) => {
    const name = /^\s*#\s*include\s*["<](.+?)[">]/.exec(line)?.[1];
    if (name === undefined) return [];
    const places = [path.posix.dirname(from), 'engine'].map((folder) => path.posix.join(folder, name));
    return [{ name, line: index + 1, file: places.find((place) => files.has(place)) }];
  });
}

/**
 * Imports of every form, those of types in JSDoc comments too.
 * @param {string} from
 * @param {string} text
 * @returns {Reference[]}
 */
function importsOf(from, text) {
  // Loading TypeScript is slow, and formatting does without it.
  /** @type {typeof import('typescript')} */
  const ts = createRequire(import.meta.url)('typescript');
  const source = ts.createSourceFile(from, text, ts.ScriptTarget.Latest, true);
  /** @type {Reference[]} */
  const found = [];

  /** @param {string} name @param {number} offset */
  function add(name, offset) {
    const file = name.startsWith('.') ? path.posix.join(path.posix.dirname(from), name) : undefined;
    found.push({ name, line: source.getLineAndCharacterOfPosition(offset).line + 1, file });
  }

  /** @param {import('typescript').Node} node */
  function specifierOf(node) {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isJSDocImportTag(node)) {
      return node.moduleSpecifier;
    }
    if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
    const loads = ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText());
    return loads ? node.arguments[0] : undefined;
  }

  /** @param {import('typescript').Node} node */
  function visit(node) {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) add(specifier.text, specifier.end);
    node.getChildren().forEach(visit);
  }

  for (const { fileName, pos } of source.referencedFiles) add(`./${fileName}`, pos);
  visit(source);
  return found;
}

/**
 * @param {string} file
 * @param {string} text
 * @param {Set<string>} files Every file of the project.
 * @returns {Reference[]}
 */
export function referencesOf(file, text, files) {
  return /[jt]s$/.test(file) ? importsOf(file, text) : includesOf(file, text, files);
}
