// Connections that stay open, to a server that says what the program's header comments script.

import { connect } from '../../common/js/web-idl.js';
import { createEventSource } from './connections/event-source.js';
import { createWebSocket } from './connections/web-socket.js';

/** @param {import('../../common/js/web-idl.js').Runtime} runtime */
export default function installConnections(runtime) {
  connect(runtime);
  return { WebSocket: createWebSocket(), EventSource: createEventSource() };
}
