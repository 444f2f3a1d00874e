// Makes the pack of a library: esbuild joins its files from npm, unchanged, and our own compiler lowers the whole.
// The pack is CommonJS, and exports { version, modules }, with a function that loads each module.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ENGINE = fileURLToPath(new URL('..', import.meta.url));
const CATALOGUE = path.join(ENGINE, 'hosts/common/js/libraries/catalogue.json');
const { packages, modules } = JSON.parse(readFileSync(CATALOGUE, 'utf8'));

/** What an application's bundler would set. */
const FOR_PRODUCTION = {
  'process.env.NODE_ENV': '"production"',
  __VUE_OPTIONS_API__: 'true',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
};

/**
 * Each module exists once, in its own pack, however it is asked for.
 * @param {string} pack
 * @returns {import('esbuild').Plugin}
 */
function oneCopyOfEachModule(pack) {
  return {
    name: 'modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\/lodash\.min$/ }, () => ({ path: 'lodash', external: true }));
      bundler.onResolve({ filter: /^\w/ }, ({ path: name, pluginData }) => {
        if (pluginData || !Object.hasOwn(modules, name)) return undefined;
        if (modules[name].pack !== pack) return { path: name, external: true };
        const options = { kind: 'import-statement', resolveDir: ENGINE, pluginData: true };
        return bundler.resolve(modules[name].file ?? name, options);
      });
    },
  };
}

/** @param {string} pack */
async function joinFiles(pack) {
  const names = Object.keys(modules).filter((name) => modules[name].pack === pack);
  const [packageName] = names[0].split('/');
  const manifest = path.join(ENGINE, '../node_modules', packageName, 'package.json');
  const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
  // A loader's name would stand in its frame.
  const loaders = names.map((name) => `"${name}": nameless(() => require("${name}"))`);
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `function nameless(load) { return load; } module.exports = { version: "${version}", modules: { ${loaders} } };`,
      resolveDir: ENGINE,
    },
    bundle: true,
    write: false,
    metafile: true,
    format: 'cjs',
    ...(packages[packageName].isForNode ? { platform: 'node' } : { define: FOR_PRODUCTION }),
    // Names stay, since frames and cards show them.
    minifyWhitespace: true,
    legalComments: 'none',
    logLevel: 'silent',
    absWorkingDir: ENGINE,
    plugins: [oneCopyOfEachModule(pack)],
  });
  const files = Object.keys(metafile.inputs).filter(
    (file) => file.includes('node_modules/') && !file.includes(':'),
  );
  return { source: outputFiles[0].text, inputs: files.map((file) => path.resolve(ENGINE, file)) };
}

/** @returns {Promise<(source: string, goal: string) => string>} */
async function loadParser() {
  const entryPoints = [path.join(ENGINE, 'compile/js/parser.entry.js')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: 'esm' });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default;
}

/**
 * @param {string} pack
 * @param {string[]} compiler The command of app/compile_library.
 * @returns {Promise<{ code: string, inputs: string[] }>}
 */
export async function compilePack(pack, [program, ...flags]) {
  const [{ source, inputs }, parse] = await Promise.all([joinFiles(pack), loadParser()]);
  const folder = mkdtempSync(path.join(tmpdir(), 'loopscope-pack-'));
  try {
    const files = ['source.js', 'tree.json', 'code.js'].map((name) => path.join(folder, name));
    writeFileSync(files[0], source);
    writeFileSync(files[1], parse(source, 'commonjs'));
    execFileSync(program, [...flags, ...files]);
    return { code: readFileSync(files[2], 'utf8'), inputs: [CATALOGUE, ...inputs] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
