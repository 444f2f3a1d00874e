// Compares random programs with Node. With --hot, they are for the fast path, and are also run without it.
//
//   node run.mjs [--hot] COUNT [FIRST_SEED]    lists the differences
//   node run.mjs [--hot] --print SEED          prints one program

import { findDifferences } from './compare.mjs';
import { generate } from './generate.mjs';
import { generateHot } from './generate-hot.mjs';
import { compareHot } from './hot.mjs';

const PROGRAMS_PER_BATCH = 250;
const isHot = process.argv[2] === '--hot';
const [first = '10000', second = '1'] = process.argv.slice(isHot ? 3 : 2);
const compare = isHot ? async (...seeds) => (await compareHot(...seeds)).differences : findDifferences;

if (first === '--print') {
  console.log((isHot ? generateHot : generate)(Number(second)));
} else {
  const count = Number(first);
  let differences = 0;
  for (let done = 0; done < count; done += PROGRAMS_PER_BATCH) {
    const found = await compare(Number(second) + done, Math.min(PROGRAMS_PER_BATCH, count - done));
    for (const difference of found) console.log(difference);
    differences += found.length;
  }
  console.log(`${differences} of ${count} programs differ`);
  process.exitCode = differences === 0 ? 0 : 1;
}
