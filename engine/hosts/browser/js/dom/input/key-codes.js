// Which physical key gives a character or has a name, on a US keyboard. https://w3c.github.io/uievents-code/

/** @type {Record<string, number | undefined>} */
const NAMED_KEYS = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
};

/** @type {[characters: string, code: string, keyCode: number][]} */
const PUNCTUATION = [
  [' ', 'Space', 32],
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
];

const SHIFTED_DIGITS = ')!@#$%^&*(';
const BEFORE_F1 = 111;

/** @type {Record<string, string | undefined>} The field of an event that is true while each is down. */
export const MODIFIERS = { Shift: 'shiftKey', Control: 'ctrlKey', Alt: 'altKey', Meta: 'metaKey' };

/** @param {string} key */
export const isCharacter = (key) => !/^[A-Z]\w+$/.test(key);

/** @type {Record<string, string | undefined>} */
const OTHER_NAMES = { Space: ' ', Ctrl: 'Control' };

/** In the order in which they go down. @param {string} chord "Shift+Tab", "Control++" */
export function keysIn(chord) {
  const keys = chord.split(/\b\+(?=.)/).map((name) => OTHER_NAMES[name] ?? name);
  return keys.map((key) => (keys.includes('Shift') && /^[a-z]$/.test(key) ? key.toUpperCase() : key));
}

/** @param {string} key @returns {{code: string, keyCode: number, location?: number}} */
export function physicalKeyOf(key) {
  if (!isCharacter(key)) {
    const keyCode = /^F\d+$/.test(key) ? BEFORE_F1 + Number(key.slice(1)) : (NAMED_KEYS[key] ?? 0);
    return MODIFIERS[key] ? { code: `${key}Left`, keyCode, location: 1 } : { code: key, keyCode };
  }
  const label = SHIFTED_DIGITS.includes(key) ? String(SHIFTED_DIGITS.indexOf(key)) : key.toUpperCase();
  if (/^[A-Z\d]$/.test(label))
    return { code: (label < 'A' ? 'Digit' : 'Key') + label, keyCode: label.charCodeAt(0) };
  const [, code = '', keyCode = 0] = PUNCTUATION.find(([characters]) => characters.includes(key)) ?? [];
  return { code, keyCode };
}
