// Writes engine/enums.d.ts: a union of names for each C++ enumeration whose comment ends in "@scripts".
// The names are those of base/enums.h.

import { readFileSync, writeFileSync } from 'node:fs';

const DECLARATIONS = 'engine/enums.d.ts';
const MARK = /^ *\/\/.*@scripts\n/gm;
const MARKED_ENUM = /^ *enum class (\w+)[^{;]*\{((?:\/\/.*|[^}])*)\};/;

/**
 * @param {string} header The file's path.
 * @param {string} text
 * @returns {{ type: string, header: string, names: string[] }[]}
 */
function markedEnums(header, text) {
  return [...text.matchAll(MARK)].map((mark) => {
    const rest = text.slice(mark.index + mark[0].length);
    const [, type, body] = MARKED_ENUM.exec(rest) ?? [];
    const enumerators = (body ?? '').replace(/\/\/.*/g, '').match(/[^,\s][^,]*?(?=\s*(,|$))/g) ?? [];
    if (!type || !enumerators.every((each) => /^[A-Z]\w*$/.test(each))) {
      const line = text.slice(0, mark.index).split('\n').length;
      throw new Error(`${header}:${line}: @scripts must stand before an enum class that gives no values`);
    }
    return { type, header, names: enumerators.map((each) => each[0].toLowerCase() + each.slice(1)) };
  });
}

/**
 * @param {Record<string, string>} headers Texts by path.
 * @returns {string}
 */
export function declareEnums(headers) {
  const found = Object.entries(headers).flatMap(([header, text]) => markedEnums(header, text));
  found.sort((a, b) => a.type.localeCompare(b.type, 'en'));
  const declarations = found.map(({ type, header, names }, index) => {
    const before = found[index - 1];
    if (before?.type === type) throw new Error(`${before.header} and ${header} both give scripts a ${type}`);
    return `/** See ${header}. */\nexport type ${type} =\n${names.map((name) => `  | '${name}'`).join('\n')};\n`;
  });
  return ['// Written by `make format` from the C++ definitions: change those.\n', ...declarations].join(
    '\n',
  );
}

/**
 * @param {string[]} files Every file of the project.
 * @param {boolean} mend Whether to rewrite stale declarations.
 * @returns {boolean} Whether they are up to date now.
 */
export function checkEnums(files, mend) {
  const headers = files.filter((file) => /^engine\/.*\.h$/.test(file));
  const wanted = declareEnums(Object.fromEntries(headers.map((file) => [file, readFileSync(file, 'utf8')])));
  if (wanted === readFileSync(DECLARATIONS, 'utf8')) return true;
  if (mend) writeFileSync(DECLARATIONS, wanted);
  else console.error(`${DECLARATIONS} no longer matches the C++ enumerations. Run make format.`);
  return mend;
}
