// The sizes of a grid's columns, or of its rows. https://drafts.csswg.org/css-grid/#algo-track-sizing

import { resolve } from '../style/lengths.js';
import { sumOf } from './flexing.js';

/** @import { Track } from '../style/types' */

/**
 * @typedef {object} Claim What an item asks of the tracks that it spans, with its margins.
 * @property {number} start
 * @property {number} span
 * @property {number} least Its min-content contribution...
 * @property {number} most ...and its max-content one.
 * @property {number | undefined} floor How small its own style lets it get. Undefined if that depends on the tracks.
 * @property {number} edges Its margins, borders and padding.
 */

/**
 * @typedef {object} SizedTrack
 * @property {string} leastKind "fixed", "auto", "min-content" or "max-content"
 * @property {string} mostKind The same, or "fr".
 * @property {number} fr
 * @property {number} size
 * @property {number} limit
 */

/**
 * @typedef {object} Room
 * @property {number | 'least' | 'most'} size A word stands for a grid that is as narrow, or as large, as its content.
 * @property {number} gap
 */

/** @param {Track} track @param {number | undefined} whole @returns {SizedTrack} */
function initialTrack({ least, most, fr }, whole) {
  /** @param {Track['least']} length */
  const kindOf = (length) =>
    typeof length === 'string' ? length : resolve(length, whole) === undefined ? 'auto' : 'fixed';
  const size = resolve(least, whole) ?? 0;
  const limit = Math.max(resolve(most, whole) ?? Infinity, size);
  return {
    leastKind: kindOf(least),
    mostKind: fr === undefined ? kindOf(most) : 'fr',
    fr: fr ?? 0,
    size,
    limit,
  };
}

/** Equal shares, as far as each has room. @param {number} extra @param {number[]} rooms @returns {number[]} */
function share(extra, rooms) {
  const shares = rooms.map(() => 0);
  const order = rooms
    .map((_room, at) => at)
    .sort((first, second) => (rooms[first] === rooms[second] ? 0 : rooms[first] - rooms[second]));
  let left = extra;
  order.forEach((at, done) => {
    shares[at] = Math.max(Math.min(left / (rooms.length - done), rooms[at]), 0);
    left -= shares[at];
  });
  return shares;
}

/** @param {SizedTrack} track */
const isFlexible = ({ mostKind }) => mostKind === 'fr';
/** @param {SizedTrack} track */
const knownLimit = ({ size, limit }) => (limit === Infinity ? size : limit);

class TrackSizer {
  /** @param {SizedTrack[]} tracks @param {Room} room */
  constructor(tracks, room) {
    this.tracks = tracks;
    this.room = room;
    /** @type {SizedTrack[]} Their limit has only just become finite. */
    this.growable = [];
  }

  /** @param {Claim} claim */
  tracksOf({ start, span }) {
    return this.tracks.slice(start, start + span);
  }

  /** https://drafts.csswg.org/css-grid/#min-size-auto @param {Claim} claim */
  floorOf(claim) {
    if (claim.floor !== undefined) return claim.floor;
    const tracks = this.tracksOf(claim);
    if (!tracks.some(({ leastKind }) => leastKind === 'auto') || (claim.span > 1 && tracks.some(isFlexible)))
      return claim.edges;
    const isBounded = tracks.every(({ mostKind }) => mostKind === 'fixed');
    const bound = isBounded
      ? sumOf(tracks, ({ limit }) => limit) + this.room.gap * (claim.span - 1)
      : Infinity;
    return Math.max(Math.min(claim.least, bound), claim.edges);
  }

  /** @param {SizedTrack[]} affected @param {number} extra @param {'size' | 'limit'} field @param {(track: SizedTrack) => boolean} overflows */
  increases(affected, extra, field, overflows) {
    const factors = sumOf(affected, ({ fr }) => fr);
    if (affected.some(isFlexible))
      return affected.map(({ fr }) => extra * (factors > 0 ? fr / factors : 1 / affected.length));
    const shares = share(
      extra,
      affected.map((track) => {
        if (field === 'size') return track.limit - track.size;
        return track.limit === Infinity || this.growable.includes(track) ? Infinity : 0;
      }),
    );
    const beyond = affected.some(overflows) ? affected.filter(overflows) : affected;
    const rest = (extra - sumOf(shares, Number)) / beyond.length;
    return shares.map((own, at) => own + (beyond.includes(affected[at]) ? rest : 0));
  }

  /**
   * https://drafts.csswg.org/css-grid/#extra-space
   * @param {Claim[]} claims
   * @param {(claim: Claim) => number} wantOf
   * @param {'size' | 'limit'} field
   * @param {(track: SizedTrack) => boolean} isAffected
   */
  accommodate(
    claims,
    wantOf,
    field,
    isAffected,
    overflows = (/** @type {SizedTrack} */ track) => track.mostKind !== 'fixed',
  ) {
    /** @type {{track: SizedTrack, value: number}[]} */
    const planned = [];
    const currentOf = field === 'size' ? (/** @type {SizedTrack} */ track) => track.size : knownLimit;
    for (const claim of claims) {
      const spanned = this.tracksOf(claim);
      const affected = (spanned.some(isFlexible) ? spanned.filter(isFlexible) : spanned).filter(isAffected);
      if (affected.length === 0) continue;
      const extra = Math.max(wantOf(claim) - sumOf(spanned, currentOf) - this.room.gap * (claim.span - 1), 0);
      const increases = claim.span === 1 ? [extra] : this.increases(affected, extra, field, overflows);
      for (let at = 0; at < affected.length; at++)
        planned.push({ track: affected[at], value: currentOf(affected[at]) + increases[at] });
    }
    this.growable =
      field === 'limit' ? planned.map(({ track }) => track).filter(({ limit }) => limit === Infinity) : [];
    for (const { track, value } of planned) {
      track[field] = track[field] === Infinity ? value : Math.max(track[field], value);
      track.limit = Math.max(track.limit, track.size);
    }
  }

  /** @param {Claim[]} claims They span equally many tracks, or all span a flexible one. */
  fitContent(claims) {
    const isWidest = (/** @type {SizedTrack} */ { mostKind }) =>
      mostKind === 'auto' || mostKind === 'max-content';
    this.accommodate(
      claims,
      (claim) => this.floorOf(claim),
      'size',
      ({ leastKind }) => leastKind !== 'fixed',
    );
    this.accommodate(
      claims,
      ({ least }) => least,
      'size',
      ({ leastKind }) => leastKind.endsWith('-content'),
    );
    this.accommodate(
      claims,
      ({ most }) => most,
      'size',
      ({ leastKind }) => leastKind === 'max-content',
      isWidest,
    );
    this.accommodate(
      claims,
      ({ least }) => least,
      'limit',
      ({ mostKind }) => mostKind !== 'fixed' && mostKind !== 'fr',
    );
    this.accommodate(claims, ({ most }) => most, 'limit', isWidest, isWidest);
  }

  /** https://drafts.csswg.org/css-grid/#algo-find-fr-size @param {SizedTrack[]} tracks @param {number} room With the gaps. */
  sizeOfFr(tracks, room) {
    for (let open = tracks.filter(isFlexible); ; ) {
      const left =
        room -
        this.room.gap * (tracks.length - 1) -
        sumOf(tracks, ({ size }) => size) +
        sumOf(open, ({ size }) => size);
      const unit =
        left /
        Math.max(
          sumOf(open, ({ fr }) => fr),
          1,
        );
      const fitting = open.filter(({ fr, size }) => unit * fr >= size);
      if (fitting.length === open.length) return unit;
      open = fitting;
    }
  }

  /** @param {Claim[]} crossing Those that span a flexible track. */
  expandFlexible(crossing) {
    const { size } = this.room;
    const flexible = this.tracks.filter(isFlexible);
    if (size === 'least' || flexible.length === 0) return;
    const units =
      size === 'most'
        ? flexible
            .map((track) => track.size / Math.max(track.fr, 1))
            .concat(crossing.map((claim) => this.sizeOfFr(this.tracksOf(claim), claim.most)))
        : [this.sizeOfFr(this.tracks, size)];
    const unit = units.reduce((most, each) => Math.max(most, each), 0);
    for (const track of flexible) track.size = Math.max(track.size, unit * track.fr);
  }

  free() {
    const { size, gap } = this.room;
    if (typeof size === 'string') return size === 'most' ? Infinity : 0;
    return Math.max(size - sumOf(this.tracks, (track) => track.size) - gap * (this.tracks.length - 1), 0);
  }

  /** @param {Claim[]} claims */
  run(claims) {
    const { tracks } = this;
    const crosses = (/** @type {Claim} */ claim) => this.tracksOf(claim).some(isFlexible);
    const [crossing, others] = [claims.filter(crosses), claims.filter((claim) => !crosses(claim))];
    const longest = others.reduce((most, { span }) => Math.max(most, span), 0);
    for (let span = 1; span <= longest; span++)
      this.fitContent(others.filter((claim) => claim.span === span));
    this.fitContent(crossing);

    const rooms = tracks.map((track) => knownLimit(track) - track.size);
    const shares = this.free() === Infinity ? rooms : share(this.free(), rooms);
    for (let at = 0; at < tracks.length; at++) tracks[at].size += shares[at];
    this.expandFlexible(crossing);
  }
}

/** @param {Track[]} tracks @param {Claim[]} claims @param {Room} room @param {boolean} stretches `auto` tracks take what is left. @returns {number[]} */
export function sizeTracks(tracks, claims, room, stretches) {
  const sizer = new TrackSizer(
    tracks.map((track) => initialTrack(track, typeof room.size === 'number' ? room.size : undefined)),
    room,
  );
  sizer.run(claims);
  const automatic = sizer.tracks.filter(({ mostKind }) => mostKind === 'auto');
  const extra = stretches && typeof room.size === 'number' ? sizer.free() / automatic.length : 0;
  for (const track of automatic) track.size += extra;
  return sizer.tracks.map(({ size }) => size);
}
