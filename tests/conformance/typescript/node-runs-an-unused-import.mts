// host: node
// Node only blanks the types out, so every import but `import type` still runs its module.
import { unused } from './unused.mts';
import { type Inline } from './inline.mts';
import type { Whole } from './whole.mts';
import legacy from './legacy.cts';

const value: Inline | Whole = legacy.twice(2);
process.nextTick((): void => console.log('tick'));
Promise.resolve<number>(value).then((result) => console.log('promise', result));
