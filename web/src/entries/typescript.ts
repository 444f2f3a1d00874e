// The parser of TypeScript and JSX, which the engine's worker imports when a program first needs it.

import parse from '../../../engine/compile/js/typescript.entry.js';

Object.assign(self, { parseTypeScript: parse });
