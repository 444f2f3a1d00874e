// Compares random programs with Node.
//
//   node run.mjs COUNT [FIRST_SEED]    lists the differences
//   node run.mjs --print SEED          prints one program

import { findDifferences } from './compare.mjs';
import { generate } from './generate.mjs';

const PROGRAMS_PER_BATCH = 250;
const [first = '10000', second = '1'] = process.argv.slice(2);

if (first === '--print') {
  console.log(generate(Number(second)));
} else {
  const count = Number(first);
  let differences = 0;
  for (let done = 0; done < count; done += PROGRAMS_PER_BATCH) {
    const found = await findDifferences(Number(second) + done, Math.min(PROGRAMS_PER_BATCH, count - done));
    for (const difference of found) console.log(difference);
    differences += found.length;
  }
  console.log(`${differences} of ${count} programs differ`);
  process.exitCode = differences === 0 ? 0 : 1;
}
