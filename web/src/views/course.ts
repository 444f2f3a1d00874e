// The way to the menu of lessons, which loads on demand.

import type { Parts } from './parts.ts';

export async function openCourse(parts: Parts): Promise<void> {
  const { lessons } = parts.services;
  const [{ openMenu }, contents, original] = await Promise.all([
    import('../menu/menu.ts'),
    lessons.contents(),
    lessons.original(),
  ]);
  openMenu(parts, contents, original);
}
