// https://html.spec.whatwg.org/multipage/web-messaging.html#posting-messages

import { domException } from '../../../common/js/dom-exception.js';
import { defineHandlers } from '../../../common/js/event-target.js';
import { serialize } from '../../../common/js/shared/index.js';
import { failure, isObject, runtime } from '../../../common/js/web-idl.js';
import { ORIGIN, parseUrl } from '../../../common/js/network/server.js';
import { cardOf, fireMessage } from '../../../common/js/threads/messages.js';

/** @param {string} targetOrigin */
function reachesThisPage(targetOrigin) {
  if (targetOrigin === '*' || targetOrigin === '/') return true;
  if (/^[a-z][a-z\d+.-]*:/i.test(targetOrigin)) return parseUrl(targetOrigin).origin === ORIGIN;
  const reason = `Invalid target origin '${targetOrigin}' in a call to 'postMessage'.`;
  throw domException('SyntaxError', failure('postMessage', 'Window', reason));
}

/** @param {unknown[]} args */
function postMessage(...args) {
  const [data, second] = args;
  /** @type {{targetOrigin?: unknown, transfer?: unknown}} */
  const options = isObject(second) ? second : { targetOrigin: second, transfer: args[2] };
  const targetOrigin = String(options.targetOrigin ?? '/');
  const isForThisPage = reachesThisPage(targetOrigin);
  const card = cardOf(data);
  const envelope = serialize(data, options, failure('postMessage', 'Window', ''));
  if (isForThisPage) {
    runtime.post(card, () =>
      fireMessage(runtime.global, envelope, { origin: ORIGIN, source: runtime.global }),
    );
  } else {
    runtime.note('threads.otherOrigin', targetOrigin);
  }
}

export function installWindowMessages() {
  defineHandlers(Object.getPrototypeOf(runtime.global), ['message', 'messageerror']);
  runtime.defineApis(runtime.global, '', { postMessage }, { postMessage: 'postMessage' });
}
