// https://dom.spec.whatwg.org/#interface-domtokenlist

import { createProxy, declareSlots, failure, runtime, toDictionary } from '../../../../common/js/web-idl.js';
import { defineList } from './collections.js';
import { setAttribute } from '../tree/mutations.js';
import { classesOf, hasAttribute } from '../tree/tree.js';
import { services } from '../window-services.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { HiddenSlots } from '../../../../common/js/types' */

/** @type {HiddenSlots<{element: TreeNode}>} */
const tokenListSlots = declareSlots('DOMTokenList');

/** @param {string[]} tokens */
const unique = (tokens) => tokens.filter((token, index) => tokens.indexOf(token) === index);

/** @param {unknown} list */
const tokensOf = (list) => unique(classesOf(tokenListSlots.of(list).element));

/** @param {unknown} list @param {string[]} tokens */
function update(list, tokens) {
  const { element } = tokenListSlots.of(list);
  if (tokens.length > 0 || hasAttribute(element, 'class'))
    setAttribute(element, 'class', unique(tokens).join(' '));
}

/** @param {unknown[]} values @param {string} method */
function checked(values, method) {
  return values.map(String).map((token) => {
    if (token === '') {
      throw services.domException(
        'SyntaxError',
        failure(method, 'DOMTokenList', 'The token provided must not be empty.'),
      );
    }
    if (!/\s/.test(token)) return token;
    const reason = `The token provided ('${token}') contains HTML space characters, which are not valid in tokens.`;
    throw services.domException('InvalidCharacterError', failure(method, 'DOMTokenList', reason));
  });
}

class DOMTokenList {
  get value() {
    return tokenListSlots.of(this).element.attributes.class ?? '';
  }

  set value(text) {
    setAttribute(tokenListSlots.of(this).element, 'class', String(text));
  }

  /** @param {unknown} token */
  contains(token) {
    return tokensOf(this).includes(String(token));
  }

  /** @param {unknown[]} tokens */
  add(...tokens) {
    update(this, tokensOf(this).concat(checked(tokens, 'add')));
  }

  /** @param {unknown[]} tokens */
  remove(...tokens) {
    const unwanted = checked(tokens, 'remove');
    update(
      this,
      tokensOf(this).filter((token) => !unwanted.includes(token)),
    );
  }

  /** @param {unknown} value @param {unknown} [force] */
  toggle(value, force) {
    const [token] = checked([value], 'toggle');
    const tokens = tokensOf(this);
    const isThere = tokens.includes(token);
    const isWanted = force === undefined ? !isThere : Boolean(force);
    if (isWanted !== isThere)
      update(this, isWanted ? tokens.concat(token) : tokens.filter((each) => each !== token));
    return isWanted;
  }

  /** @param {unknown} oldValue @param {unknown} newValue */
  replace(oldValue, newValue) {
    const [from, to] = checked([oldValue, newValue], 'replace');
    const tokens = tokensOf(this);
    if (!tokens.includes(from)) return false;
    update(
      this,
      tokens.map((token) => (token === from ? to : token)),
    );
    return true;
  }
}

/** @param {TreeNode} element */
export function createClassList(element) {
  const list = toDictionary(tokenListSlots.create(DOMTokenList, { element }));
  return createProxy(list, {
    get: (_, key) => (key in list || typeof key === 'symbol' ? list[key] : tokensOf(list)[Number(key)]),
    has: (_, key) => key in list || key in tokensOf(list),
  });
}

export function installClassList() {
  runtime.define(
    DOMTokenList.prototype,
    'toString',
    /** @this {DOMTokenList} */ function () {
      return this.value;
    },
  );
  defineList('DOMTokenList', DOMTokenList, tokensOf, { prefix: 'classList.' });
}
