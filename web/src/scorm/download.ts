// The site's own course as a SCORM package. The build leaves a manifest beside the site's files, so the
// package is that manifest and the files that it lists.

import { zipSync } from 'fflate';
import { type Assets, fetchOk } from '../assets.ts';
import { download } from '../dom.ts';

const MANIFEST = 'imsmanifest.xml';

/** As `loopscope course` dates them, so that one release always gives one package. */
const FILE_DATE = new Date(1980, 0, 1);

/** Rejects with a Problem if a file cannot be fetched. */
export async function downloadScorm(assets: Assets): Promise<void> {
  const manifest = new DOMParser().parseFromString(await assets.text(MANIFEST), 'application/xml');
  const listed = [...manifest.querySelectorAll('file')].map((file) => file.getAttribute('href') ?? '');
  const fetchFile = async (address: string): Promise<[string, Uint8Array]> => {
    const response = await fetchOk(new URL(address, assets.base ?? undefined));
    return [decodeURIComponent(address), new Uint8Array(await response.arrayBuffer())];
  };
  const files = await Promise.all([MANIFEST, ...listed].map(fetchFile));
  const zip = zipSync(Object.fromEntries(files), { mtime: FILE_DATE });
  download('loopscope-scorm.zip', new Blob([zip], { type: 'application/zip' }));
}
