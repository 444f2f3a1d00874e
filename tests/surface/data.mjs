// Where the recorded names are kept.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/cli.mjs';

const fileOf = (name) =>
  path.join(ROOT, 'engine/hosts', name === 'node' ? 'node' : 'browser', 'js/surface', `${name}.json`);

export const readData = (name) => JSON.parse(readFileSync(fileOf(name), 'utf8'));

export const writeData = (name, data) => writeFileSync(fileOf(name), `${JSON.stringify(data, null, 2)}\n`);
