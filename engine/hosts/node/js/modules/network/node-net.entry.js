// `net`, `http` and `https`, and process.stdin, which is a socket too.
/** @import { Callable, LearnerObject } from '../../types' */
import host from 'given:host';
import shapes from 'real:node/more';
import { connect as connectWebIdl } from '../../../../common/js/web-idl.js';
import { exportApis } from '../../members.js';
import { Agent, SecureAgent } from './agent.js';
import { ClientRequest, requestArguments } from './client-request.js';
import { validateHeaderName, validateHeaderValue } from './header-fields.js';
import { METHODS } from './http-parser.js';
import { Server as HttpServer } from './http-server.js';
import { IncomingMessage } from './incoming.js';
import { familyOf } from './lookup.js';
import { OutgoingMessage } from './outgoing.js';
import { Server } from './server.js';
import { ServerResponse } from './server-response.js';
import { connect, Socket } from './socket.js';
import { STATUS_CODES } from './status-codes.js';
import { createStdin } from './stdin.js';

const { runtime } = host;

function createNet() {
  const functions = exportApis(runtime, 'net.', {
    connect,
    createConnection: connect,
    createServer: (options, listener) => new Server(options, listener),
    isIP: familyOf,
    isIPv4: (text) => familyOf(text) === 4,
    isIPv6: (text) => familyOf(text) === 6,
  });
  return { ...functions, Server, Socket, Stream: Socket };
}

/** What `http` and `https` share. @param {string} name @param {typeof Agent} AgentType */
function createClient(name, AgentType) {
  /** @param {string} api @param {unknown[]} args */
  function send(api, args) {
    const { options, callback } = requestArguments(args);
    return new ClientRequest({ ...options, _defaultAgent: client.globalAgent, _api: api }, callback);
  }
  /** @type {LearnerObject} */
  const client = exportApis(runtime, `${name}.`, {
    request: (...args) => send(`${name}.request`, args),
    get: (...args) => send(`${name}.get`, args).end(),
  });
  return Object.assign(client, {
    Agent: AgentType,
    globalAgent: new AgentType({ keepAlive: true, timeout: 5000 }),
  });
}

function createHttp() {
  host.builtin('net');
  /** @type {Record<string, Callable>} */
  const functions = {
    createServer: (options, listener) => new HttpServer(options, listener),
    validateHeaderName,
    validateHeaderValue,
  };
  const classes = { OutgoingMessage, ClientRequest, IncomingMessage, Server: HttpServer, ServerResponse };
  const tables = { METHODS: [...METHODS, 'QUERY'].sort(), STATUS_CODES };
  return Object.assign(createClient('http', Agent), exportApis(runtime, 'http.', functions), classes, tables);
}

function createHttps() {
  host.builtin('http');
  return createClient('https', SecureAgent);
}

export default function network() {
  connectWebIdl(runtime);
  runtime.surface.addShapes(shapes);
  return { modules: { net: createNet, http: createHttp, https: createHttps }, createStdin };
}
