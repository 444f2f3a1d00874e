// Serves a folder on loopback.
//
//   node serve.mjs FOLDER     PORT chooses the port; without it, 8080 or else any free one.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const USUAL_PORT = 8080;

/**
 * @param {string} folder
 * @param {number} [port] Any free one, if left out.
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function serve(folder, port = 0) {
  // As on GitHub Pages, a page of any origin may embed what is served here.
  const server = createServer(
    sirv(folder, {
      dev: true,
      setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
    }),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2] ?? 'build/site';
  const { PORT } = process.env;
  const { url } = await (PORT
    ? serve(folder, Number(PORT))
    : serve(folder, USUAL_PORT).catch(() => serve(folder)));
  console.log(`loopscope is at ${url} (Ctrl+C stops it)`);
}
