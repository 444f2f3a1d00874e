// A reporter for node:test that lists only the failures and the slow tests, and then the totals.

import { inspect } from 'node:util';

const SLOW_MS = 5000;

export default async function* report(events) {
  for await (const { type, data } of events) {
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') {
      const { error } = data.details;
      yield `FAIL ${data.name} (${data.file})\n${inspect(error.cause ?? error)}\n\n`;
    } else if (type === 'test:pass' && data.details.duration_ms > SLOW_MS) {
      yield `ok   ${data.name} (${Math.round(data.details.duration_ms / 1000)} s)\n`;
    } else if (type === 'test:stdout' || type === 'test:stderr') {
      yield data.message;
    } else if (type === 'test:diagnostic') {
      yield `${data.message}\n`;
    }
  }
}
