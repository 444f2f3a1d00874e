// A lesson that lies on a server as its teacher wrote it. A server cannot list a folder, so it is asked for
// each file that there may be.

import { decodeText, fetchText } from '../assets.ts';
import {
  isHtmlDocument,
  isMarkupName,
  isScriptName,
  type Program,
  programFromFile,
  readProgram,
} from '../program/program.ts';
import { Problem } from '../words.ts';

const MOST_FILES = 200;
/** See kExportMark in engine/app/files/program_files.h. */
const EXPORT_MARK = '<!-- Exported by loopscope. -->\n';

const QUOTED = /(?<=["'`]|\bsrc=)[^"'`\s<>]+(?=["'`\s>])/g;
const FILE_NAME = /^[\p{L}\p{N}_@./-]*[\p{L}\p{N}_]\.[a-z][a-z\d]{0,7}$/iu;
const BARE_PATH = /^\.{0,2}(\/[\p{L}\p{N}_@.-]+)+$/u;

export function withEnding(file: URL, ending: string): URL {
  return new URL(file.pathname.replace(/\.\w+$/, ending), file);
}

/** A host for single-page applications answers with its index page, whatever is asked for. */
export async function fetchSource(url: URL): Promise<string> {
  const text = await fetchText(url);
  if (isHtmlDocument(text) && !isMarkupName(url.pathname))
    throw new Problem('course.webPage', { url: url.href });
  return text;
}

async function fetchIfAny(url: URL): Promise<ArrayBuffer | null> {
  // Another origin's 404 often lacks the header that would let it be read.
  const response = await fetch(url).catch(() => null);
  if (response && response.status >= 500)
    throw new Problem('problem.status', { url: url.href, status: response.status });
  return response?.ok ? response.arrayBuffer() : null;
}

/** Whether the host gives the same page for a name that no file has. Its nonces may differ. */
async function isStandIn(text: string, url: URL): Promise<boolean> {
  const bytes = await fetchIfAny(withEnding(url, '.loopscope-absent.html'));
  const outline = (page: string): string => page.replace(/(<script\b).*?<\/script>|="[^"]*"/gis, '$1').trim();
  const titleOf = (page: string): string | undefined => /<title>(.+?)<\/title>/is.exec(page)?.[1];
  const other = bytes && new TextDecoder().decode(bytes);
  return other !== null && (outline(other) === outline(text) || (titleOf(other) ?? null) === titleOf(text));
}

async function fetchMarkup(url: URL): Promise<string | null> {
  const bytes = await fetchIfAny(url);
  if (!bytes || (await isStandIn(new TextDecoder().decode(bytes), url))) return null;
  const text = decodeText(bytes, url.href);
  return text.endsWith(EXPORT_MARK) ? null : text;
}

async function fetchNamedFile(url: URL): Promise<string | null> {
  if (isMarkupName(url.pathname)) return fetchMarkup(url);
  const bytes = await fetchIfAny(url);
  try {
    const text = bytes && decodeText(bytes, url.href);
    return text !== null && isHtmlDocument(text) ? null : text;
  } catch {
    // Such as a picture: a program's files are texts.
    return null;
  }
}

/** The paths inside the program's folder that the quoted words of its file `holder` may mean. */
function pathsNamedIn(text: string, holder: string): string[] {
  const inside = (name: string, from: string): string =>
    decodeURIComponent(new URL(name, `file:///${encodeURI(from)}`).pathname.slice(1));
  return (text.match(QUOTED) ?? []).flatMap((word) => {
    const name = word.replace(/[?#].*/, '');
    if (name.includes('//')) return [];
    // An import is relative to its file, and `fetch` and `fs` to the program.
    const paths = (): string[] =>
      [inside(name, holder), inside(name, '')].filter((path) => /[^/]$/.test(path));
    if (FILE_NAME.test(name)) return paths();
    if (!BARE_PATH.test(name)) return [];
    const endings = name.startsWith('.') ? ['', '.js', '.ts', '.json', '/index.js'] : [''];
    return paths().flatMap((path) => endings.map((ending) => path + ending));
  });
}

async function fetchFiles(folder: URL, program: Program, own: string[]): Promise<Record<string, string>> {
  const asked = new Set(own);
  const files: [string, string][] = [];
  const follow = async (text: string, holder: string): Promise<void> => {
    const fetchPath = async (path: string): Promise<void> => {
      if (asked.has(path) || asked.size > MOST_FILES) return;
      asked.add(path);
      const found = await fetchNamedFile(new URL(`./${encodeURI(path)}`, folder));
      if (found === null) return;
      files.push([path, found]);
      if (isScriptName(path)) await follow(found, path);
    };
    await Promise.all(pathsNamedIn(text, holder).map(fetchPath));
  };
  await follow(`${program.code}\n${program.html}`, '');
  return Object.fromEntries(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** As `loadProgram` in engine/app/files/program_files.h reads a folder. */
export async function fetchProgram(url: URL): Promise<Program> {
  const name = decodeURIComponent(url.pathname.replace(/.*\//, ''));
  const isPage = isMarkupName(name);
  const [text, markup] = await Promise.all([
    fetchSource(url),
    isPage ? null : fetchMarkup(withEnding(url, '.html')),
  ]);
  if (isPage && (await isStandIn(text, url))) throw new Problem('course.webPage', { url: url.href });
  const program = { ...programFromFile(name, text), ...(markup !== null && { html: markup }) };
  let files = await fetchFiles(withEnding(url, '.files/'), program, []);
  if (Object.keys(files).length === 0) files = await fetchFiles(new URL('.', url), program, [name]);
  return readProgram({ ...program, files });
}
