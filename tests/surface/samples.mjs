// Objects that a program gets from an API and cannot find under a name, as expressions that may await. The
// recording lists their members, and the test looks for those on the simulation's objects.

const EVERYWHERE = {
  AbortSignal: 'new AbortController().signal',
  AbortController: 'new AbortController()',
  Blob: 'new Blob([])',
  DOMException: 'new DOMException()',
  Event: 'new Event("a")',
  File: 'new File([], "a")',
  PerformanceMark: 'performance.mark("a")',
  PerformanceMeasure: 'performance.measure("a")',
  TextDecoder: 'new TextDecoder()',
  TextEncoder: 'new TextEncoder()',
  URL: 'new URL("https://example.com")',
  URLSearchParams: 'new URLSearchParams()',
};

const IN_BROWSERS = {
  ...EVERYWHERE,
  BroadcastChannel: 'new BroadcastChannel("a")',
  Headers: 'new Headers()',
  Lock: 'navigator.locks.request("a", (lock) => lock)',
  MessageChannel: 'new MessageChannel()',
  MessagePort: 'new MessageChannel().port1',
  Request: 'new Request("a")',
  Response: 'new Response("a")',
  TaskSignal: 'new TaskController().signal',
  Worker: 'new Worker(URL.createObjectURL(new Blob([""])))',
  XMLHttpRequest: 'new XMLHttpRequest()',
};

export const SAMPLES = {
  window: {
    ...IN_BROWSERS,
    Comment: 'document.createComment("a")',
    DOMRect: 'document.body.getBoundingClientRect()',
    DOMTokenList: 'document.body.classList',
    DocumentFragment: 'document.createDocumentFragment()',
    FileReader: 'new FileReader()',
    FormData: 'new FormData()',
    HTMLCollection: 'document.head.getElementsByTagName("a")',
    HTMLFormControlsCollection: 'document.createElement("form").elements',
    HTMLOptionsCollection: 'document.createElement("select").options',
    IdleDeadline: 'new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1 }))',
    MutationRecord: `new Promise((resolve) => {
      const node = document.createElement("p");
      new MutationObserver((records) => resolve(records[0])).observe(node, { attributes: true });
      node.id = "a";
    })`,
    NodeList: 'document.body.childNodes',
    Storage: 'localStorage',
    Text: 'document.createTextNode("a")',
  },
  worker: IN_BROWSERS,
  node: {
    ...EVERYWHERE,
    Hash: 'require("crypto").createHash("sha256")',
    Immediate: 'setImmediate(() => {})',
    Module: 'module',
    Stats: 'require("fs").statSync(".")',
    Timeout: 'setTimeout(() => {})',
    require: 'require',
  },
};

/** Only for the types of accessors: these have no members of their own, or are not simulated. */
export const OF_THE_LANGUAGE = [
  'new ArrayBuffer(0)',
  'new DataView(new ArrayBuffer(0))',
  'new Uint8Array(0)',
  'new Map()',
  'new Set()',
  '/a/',
];

/** The source of an async function's body that leaves the host's samples in `samples`. */
export const sourceOfSamples = (host) =>
  `const samples = [${Object.entries(SAMPLES[host]).map(([name, code]) => `["${name}", await (${code})]`)}];`;
