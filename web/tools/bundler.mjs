// Bundles the entries of src/entries with esbuild.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build, transform } from 'esbuild';
import { WEB } from './content.mjs';

/** @type {import('esbuild').Plugin} */
const styleSheetsAsText = {
  name: 'style sheets as text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path: file }) => {
      const { code } = await transform(readFileSync(file), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

export class Bundler {
  /** @type {Set<string>} The npm packages that went into the bundles. */
  packages = new Set();

  /** @param {string} wasm The folder that holds Emscripten's output. */
  constructor(wasm) {
    this.wasm = wasm;
  }

  /**
   * ES modules, with what they share and what they load on demand in chunks.
   * @param {string[]} names
   * @returns {Promise<Record<string, string>>} By file name.
   */
  async modules(names) {
    const files = await this.#build(names, { format: 'esm', splitting: true });
    return Object.fromEntries(files.map((file) => [path.basename(file.path), file.text]));
  }

  /**
   * One classic script.
   * @param {string} name
   * @param {Record<string, string>} [constants]
   * @returns {Promise<string>}
   */
  async script(name, constants = {}) {
    // Only Emscripten's glue reads its own address, to find code that it is handed instead.
    const files = await this.#build([name], {
      format: 'iife',
      define: { 'import.meta.url': '""', ...constants },
    });
    return files.map((file) => file.text).join('');
  }

  /**
   * @param {string[]} names
   * @param {import('esbuild').BuildOptions} options
   * @returns {Promise<import('esbuild').OutputFile[]>}
   */
  async #build(names, options) {
    const { outputFiles, metafile } = await build({
      ...options,
      absWorkingDir: WEB,
      entryPoints: names.map((name) => `src/entries/${name}.ts`),
      outdir: 'dist',
      bundle: true,
      minify: true,
      target: 'es2022',
      legalComments: 'none',
      write: false,
      metafile: true,
      alias: { '#wasm': this.wasm },
      // The engine's glue also runs in Node.
      external: ['module', 'node:*'],
      plugins: [styleSheetsAsText],
    });
    for (const input of Object.keys(metafile.inputs)) {
      const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
      if (name) this.packages.add(name);
    }
    return outputFiles;
  }
}
