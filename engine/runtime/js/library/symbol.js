import { defineMembers, defineProperty, natives } from './kit.js';
import { uncurry } from './primordials.js';

const WELL_KNOWN =
  'asyncDispose asyncIterator dispose match matchAll replace search species split unscopables';

export function installSymbol() {
  for (const name of WELL_KNOWN.split(' ')) {
    if (!(name in Symbol)) defineProperty(Symbol, name, { value: natives.wellKnownSymbol(name) });
  }
  const symbolOf = uncurry(Symbol.prototype.valueOf);
  defineMembers(Symbol.prototype, 0, {
    get description() {
      return natives.symbolDescription(symbolOf(this));
    },
  });
}
