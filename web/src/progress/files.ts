// Progress as a file: the record, and the course that it is of.

import { decodeText } from '../assets.ts';
import { download } from '../dom.ts';
import { isRecord } from '../program/program.ts';
import { Problem } from '../words.ts';
import type { ProgressStore } from './store.ts';

const LARGEST_FILE = 1 << 20;

/** A course is known by either, so that it can move or be renamed. The built-in one has no address. */
export interface CourseName {
  title: string;
  address?: string;
}

export function exportProgress(store: ProgressStore, course: CourseName): void {
  const json = JSON.stringify({ ...store.read(), course }, null, 2);
  download('loopscope-progress.json', new Blob([`${json}\n`], { type: 'application/json' }));
}

async function readJsonFile(file: File): Promise<unknown> {
  const text = file.size > LARGEST_FILE ? '' : decodeText(await file.arrayBuffer(), file.name);
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(
      text.includes('"loopscope-progress"') ? 'course.refused.damaged' : 'course.refused.foreign',
    );
  }
}

/** Gives the title of the file's course if that is another, and then adds nothing. Throws a Problem. */
export async function importProgress(
  store: ProgressStore,
  own: CourseName,
  file: File,
): Promise<string | undefined> {
  const record = await readJsonFile(file);
  const course = isRecord(record) ? record.course : undefined;
  store.check(record);
  if (isRecord(course) && course.title !== own.title && course.address !== own.address)
    return String(course.title);
  store.add(record);
  return undefined;
}
