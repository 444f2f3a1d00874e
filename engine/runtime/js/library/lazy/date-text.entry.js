// Dates to and from text, as V8 does it in the time zone UTC.

import { connect } from '../kit.js';
import { dateMethod, MONTHS, pad, WEEKDAYS } from './calendar.js';

const MS_PER_MINUTE = 60000;
const ISO =
  /^([+-]\d{6}|\d{4})(?:-(\d\d)(?:-(\d\d))?)?(?:T(\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(Z|[+-]\d\d:?\d\d)?)?$/i;
const TIME = /T?(\d+):(\d+)(?::(\d+)(?:\.(\d+))?)?\s*(?:([ap])m\b)?/i;
const ZONE = /(?:\b|^)(?:(?:GMT|UTC?|Z)\b)?([+-]\d\d?:?(?:\d\d)?)|\b(GMT|UTC?|Z|[ECMP][SD]T)\b/i;
/** @type {Record<string, number>} */
const ZONE_HOURS = { EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 };

/** @param {string} zone "Z", "PST", "+08:00" or "-0500". @returns {number} In minutes. */
function offsetOf(zone) {
  const match = /^([+-])(\d\d?):?(\d\d)?$/.exec(zone);
  if (!match) return (ZONE_HOURS[zone.toUpperCase()] ?? 0) * 60;
  return (match[1] === '-' ? -1 : 1) * (+match[2] * 60 + +(match[3] ?? 0));
}

/**
 * @param {number[]} date The year, the month from 1, and the day.
 * @param {(string | number | undefined)[]} time Hours, minutes, seconds, and the digits after the point.
 * @param {string} [zone]
 */
function timeOf([year, month, day], [hours = 0, minutes = 0, seconds = 0, fraction = ''], zone = 'Z') {
  const ms = +`${fraction}000`.slice(0, 3);
  const isMidnight = +hours === 24 && +minutes + +seconds + ms === 0;
  const isValid = month >= 1 && month <= 12 && day >= 1 && day <= 31 && +minutes < 60 && +seconds < 60;
  if (!isValid || (+hours > 23 && !isMidnight)) return NaN;
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.setTime(date.setUTCHours(+hours, +minutes, +seconds, ms) - offsetOf(zone) * MS_PER_MINUTE);
}

/** The year, month and day in "March 7, 2021", "7 Mar 2021", "3/7/21" or "2021/03/07". @param {string} text */
function readDay(text) {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
  const named =
    MONTHS.findIndex((name) => words.some((word) => word.startsWith(name.slice(0, 3).toLowerCase()))) + 1;
  if (numbers.length === 0 || numbers.length > (named ? 2 : 3)) return [NaN, NaN, NaN];
  const year = (numbers[0] > 31 ? numbers.shift() : numbers.splice(named ? 1 : 2, 1)[0]) ?? 2001;
  const century = year < 50 ? 2000 : 1900;
  return [year < 100 ? year + century : year, named || (numbers.shift() ?? 1), numbers[0] ?? 1];
}

/** The standard's format, and the older ones that V8 accepts too. @param {string} source */
function parse(source) {
  const iso = ISO.exec(source);
  if (iso) return timeOf([+iso[1], +(iso[2] ?? 1), +(iso[3] ?? 1)], iso.slice(4, 8), iso[8]);

  const text = source.replace(/\(.*\)/, '');
  const time = TIME.exec(text);
  if (!time) return timeOf(readDay(text), []);
  const after = text.slice(time.index + time[0].length);
  const zone = ZONE.exec(after);
  const hours = time[5] ? (+time[1] % 12) + (time[5].toLowerCase() === 'p' ? 12 : 0) : time[1];
  const day = readDay(`${text.slice(0, time.index)} ${after.replace(ZONE, '')}`);
  return timeOf(day, [hours, time[2], time[3], time[4]], zone?.[1] ?? zone?.[2]);
}

/** @param {Date} date */
function fieldsOf(date) {
  const year = date.getUTCFullYear();
  return {
    weekday: WEEKDAYS[date.getUTCDay()].slice(0, 3),
    month: MONTHS[date.getUTCMonth()].slice(0, 3),
    day: pad(date.getUTCDate()),
    year: year < 0 ? `-${pad(-year, 6)}` : pad(year, 4),
    time: `${pad(date.getUTCHours())}:${pad(date.getUTCMinutes())}:${pad(date.getUTCSeconds())}`,
  };
}

/** @param {Date} date */
function dateText(date) {
  const { weekday, month, day, year } = fieldsOf(date);
  return `${weekday} ${month} ${day} ${year}`;
}

/** @param {Date} date */
const timeText = (date) => `${fieldsOf(date).time} GMT+0000 (Coordinated Universal Time)`;

const methods = {
  toString: dateMethod((date) => `${dateText(date)} ${timeText(date)}`),
  toDateString: dateMethod(dateText),
  toTimeString: dateMethod(timeText),
  toUTCString: dateMethod((date) => {
    const { weekday, month, day, year, time } = fieldsOf(date);
    return `${weekday}, ${day} ${month} ${year} ${time} GMT`;
  }),
};

/** @param {import('../../runtime').Runtime} runtime */
export default function dateTextMethods(runtime) {
  connect(runtime);
  return { parse, methods };
}
