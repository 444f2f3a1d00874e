// One connection to the simulated server, from its handshake to its end.

import services from 'given:connections';
import { networkNatives } from '../../../common/js/network/natives.js';
import { runtime } from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';

/** @typedef {{event: string, data: unknown}} Message */

/**
 * @typedef {object} Client
 * @property {() => void} onOpen
 * @property {(isRefused: boolean) => void} onFailure Either the server has answered with an error, or nothing has.
 * @property {(message: Message) => void} onMessage
 * @property {() => void} onEnd The server has closed it.
 */

const ROUND_TRIP_MS = 50;

export class Link {
  /** @param {string} api @param {string} url @param {Client} client */
  constructor(api, url, client) {
    const { host } = new runtime.global.URL(url);
    const whole = url.slice(url.indexOf('//') + 2);
    const isOwn = services.ORIGIN.endsWith(`//${host}`);
    this.api = api;
    this.client = client;
    /** What header comments are matched against. */
    this.address = isOwn ? whole.slice(host.length) : url;
    this.label = isOwn ? this.address : `${whole} (simulated)`;
    this.rule = networkNatives().networkRule(this.address);
    this.latency = this.rule.latency ?? ROUND_TRIP_MS;
    /** @type {(Message | undefined)[] | undefined} What the server will send once it has accepted. */
    this.early = [];
    /** @type {number[]} */
    this.jobs = [
      networkNatives().answerAfter(
        { kind: 'request', queue: 'network', api, detail: this.label },
        this.latency,
        () => this.finishHandshake(),
      ),
    ];
    services.connections.push(this);
    runtime.note('browser.scriptedServer', url);
  }

  finishHandshake() {
    const { fails, status = 200 } = this.rule;
    if (fails || status !== 200) {
      this.drop();
      this.client.onFailure(!fails);
      return;
    }
    natives().noteInterest('messages');
    for (const message of this.early ?? []) this.pushAfter(0, message);
    this.early = undefined;
    this.client.onOpen();
  }

  /** @param {Message | undefined} message None for the end. */
  receive(message) {
    if (!services.connections.includes(this)) return;
    if (this.early) {
      this.early.push(message);
    } else if (message) {
      this.client.onMessage(message);
    } else {
      this.drop();
      this.client.onEnd();
    }
  }

  /** @param {number} delay @param {Message | undefined} message */
  pushAfter(delay, message) {
    const api = message ? 'message' : 'close';
    const job = runtime.schedule(
      { kind: 'event', queue: 'network', role: 'pushed', api, detail: this.label },
      runtime.now() + delay,
      () => {
        this.jobs.splice(this.jobs.indexOf(job), 1);
        this.receive(message);
      },
    );
    this.jobs.push(job);
  }

  /** What follows its end. @param {number} delay @param {() => void} run */
  after(delay, run) {
    const { api, label: detail } = this;
    this.jobs.push(
      runtime.schedule({ kind: 'request', queue: 'network', api, detail }, runtime.now() + delay, run),
    );
  }

  /** Nothing more comes over it. */
  drop() {
    const { connections } = services;
    if (connections.includes(this)) connections.splice(connections.indexOf(this), 1);
    for (const job of this.jobs.splice(0)) if (job !== runtime.runningJob()) runtime.cancel(job, 'close');
  }
}

/** @param {string} url @param {string} complaint */
export function parseOrThrow(url, complaint) {
  try {
    return runtime.runUnseen(() => services.parseUrl(url));
  } catch {
    throw services.domException('SyntaxError', complaint);
  }
}
