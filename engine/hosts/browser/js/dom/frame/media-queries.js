// https://drafts.csswg.org/cssom-view/#the-mediaquerylist-interface

import {
  conformFunctions,
  createInterface,
  declareSlots,
  printFields,
  runtime,
} from '../../../../common/js/web-idl.js';
import { addLazyGlobal, globalNamed } from '../interfaces/wrappers.js';
import { matchesMedia } from '../style/conditions.js';
import { services } from '../window-services.js';
import { fireInThisFrame } from './frame-events.js';

/** @import { Callable, EventTarget, HiddenSlots } from '../../../../common/js/types' */

/** @type {HiddenSlots<{media: string}>} */
const slots = declareSlots('MediaQueryList');
/** @type {{list: EventTarget, media: string, matches: boolean}[]} With what each last reported. */
const lists = [];
let sizeAtLastReport = '';

/** @param {string} media */
function answerTo(media) {
  const answer = media === '' || matchesMedia(media);
  if (answer === undefined) runtime.refuse(`The media query ${media}`);
  return answer === true;
}

function createMediaQueryList() {
  class MediaQueryList extends services.EventTarget {
    get media() {
      return slots.of(this).media;
    }

    get matches() {
      return answerTo(slots.of(this).media);
    }

    /** @param {Callable} callback */
    addListener(callback) {
      this.addEventListener('change', callback);
    }

    /** @param {Callable} callback */
    removeListener(callback) {
      this.removeEventListener('change', callback);
    }
  }
  printFields(MediaQueryList.prototype, ['media', 'matches']);
  services.defineHandlers(MediaQueryList.prototype, ['change']);
  return createInterface('MediaQueryList', MediaQueryList, { isAbstract: true });
}

/** @param {unknown} query */
function matchMedia(query) {
  const media = String(query)
    .trim()
    .toLowerCase()
    .replace(/\s*([:,])\s*/g, '$1 ')
    .replace(/\(\s+/g, '(')
    .replace(/\s+\)/g, ')');
  const { prototype } = /** @type {{prototype: EventTarget}} */ (globalNamed('MediaQueryList'));
  const list = slots.create({ prototype }, { media });
  lists.push({ list, media, matches: answerTo(media) });
  return list;
}

export function reportMediaChanges() {
  const size = `${services.viewport.width} ${services.viewport.height}`;
  if (size === sizeAtLastReport) return;
  sizeAtLastReport = size;
  for (const each of lists) {
    const { list, media } = each;
    const matches = answerTo(media);
    if (matches === each.matches) continue;
    each.matches = matches;
    const init = { media, matches };
    fireInThisFrame({
      type: 'change',
      label: media,
      path: () => [list],
      init,
      interfaceName: 'MediaQueryListEvent',
    });
  }
}

export function installMediaQueries() {
  addLazyGlobal('MediaQueryList', createMediaQueryList);
  addLazyGlobal('matchMedia', () => {
    const holder = {};
    runtime.defineApis(holder, '', { matchMedia });
    return conformFunctions(/** @type {{matchMedia: object}} */ (holder)).matchMedia;
  });
}
