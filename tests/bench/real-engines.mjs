// Times a program in Chromium and in Node themselves: from its start to its last line of output.

import { execute } from '../support/cli.mjs';

const isForNode = ({ code }) => code.includes('// host: node');

/** Runs in either engine. It prints nothing, so that no console is timed. */
function timeUntilLastLine(start, lineCount) {
  return new Promise((resolve) => {
    let left = lineCount;
    const began = performance.now();
    console.log = () => --left === 0 && resolve(performance.now() - began);
    start();
  });
}

/** Each gives milliseconds, or undefined if the program is not for that engine. */
export function realEngines(browser, { url }) {
  return {
    async inChromium(program, lineCount) {
      if (isForNode(program)) return undefined;
      const page = await browser.newPage();
      for (const [name, body] of Object.entries(program.files)) {
        const headers = { 'cross-origin-embedder-policy': 'require-corp' };
        await page.route(url + name, (route) =>
          route.fulfill({ body, headers, contentType: 'text/javascript' }),
        );
      }
      await page.goto(url);
      const script = `Object.assign(document.createElement('script'), { text: ${JSON.stringify(program.code)} })`;
      const time = await page.evaluate(
        `(${timeUntilLastLine})(() => document.head.append(${script}), ${lineCount})`,
      );
      await page.close();
      return time;
    },

    async inNode(program, lineCount) {
      if (Object.keys(program.files).length > 0) return undefined;
      const input = `(${timeUntilLastLine})(() => {\n${program.code}\n}, ${lineCount}).then(console.info);`;
      return Number((await execute(process.execPath, ['-'], { input })).stdout);
    },
  };
}
