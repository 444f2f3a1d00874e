// The lesson that a reader had open in an element, for their next visit.

import { Records } from '../storage/records.ts';

interface Place {
  lesson: string;
  /** The `lesson` attribute at the time. If the page now names another, that wins. */
  given: string;
}

const places = new Records<Place>('loopscope.course-place.', 1, ({ lesson, given }) => ({
  lesson: String(lesson),
  given: String(given),
}));

function keyOf(element: HTMLElement, course: string): string {
  const twins = [...(element.getRootNode() as ParentNode).querySelectorAll('loop-scope')].filter(
    (other) => other.getAttribute('course') === element.getAttribute('course'),
  );
  const name = element.id ? `#${element.id}` : twins.findIndex((other) => other === element);
  return `${location.pathname + location.search} ${name} ${course}`;
}

const givenTo = (element: HTMLElement): string => element.getAttribute('lesson') ?? '';

export function readPlace(element: HTMLElement, course: string): string | undefined {
  const place = places.read(keyOf(element, course));
  return place?.given === givenTo(element) ? place.lesson : undefined;
}

export function savePlace(element: HTMLElement, course: string, lesson: string): void {
  places.put({ id: keyOf(element, course), savedAt: Date.now(), lesson, given: givenTo(element) });
}
