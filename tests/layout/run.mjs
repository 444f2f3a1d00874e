// Compares generated pages with Chromium.
//
//   node run.mjs COUNT [FIRST_SEED]    lists the differences, for that many pages of each kind

import { openComparison } from './compare.mjs';
import { generatePage, KINDS } from './generate.mjs';

const PAGES_PER_BATCH = 50;
const [count = 200, firstSeed = 1] = process.argv.slice(2).map(Number);
const comparison = await openComparison();

for (const kind of KINDS) {
  const pages = Array.from({ length: count }, (_, index) => generatePage(firstSeed + index, kind));
  const differences = [];
  while (pages.length > 0)
    differences.push(...(await comparison.differencesIn(pages.splice(0, PAGES_PER_BATCH))));
  for (const { markup, box, ours, real } of differences)
    console.log(`${markup}\n  box ${box} is at ${ours}, not ${real}`);
  console.log(`${kind}: ${differences.length} of ${count} pages differ`);
  if (differences.length > 0) process.exitCode = 1;
}
await comparison.close();
