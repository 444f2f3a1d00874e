// Feature tests answer as in Chromium, whether or not the feature is simulated.
console.log(typeof IntersectionObserver, typeof indexedDB, typeof screenX, typeof navigator.clipboard, typeof nothing);
console.log('serviceWorker' in navigator, 'animate' in document.body, 'ontouchstart' in window, 'onscroll' in window);
console.log(typeof document.body.attachShadow, WebSocket.name, WebSocket.length, typeof WebSocket.prototype.send);
console.log(document.createElement('video') instanceof HTMLMediaElement, document.createElement('nope').constructor.name);

// A program may take a name for its own use.
var screen = 'mine';
let history = [1];
function open() { return 'opened'; }
console.log(screen, history[0], open());
var top = 1;
console.log(top === window);

// Its own Array methods are not the host's.
const { map, filter, find } = Array.prototype;
Array.prototype.map = Array.prototype.filter = Array.prototype.find = () => console.log('called');
setTimeout(() => console.log('timer'), 0);
requestIdleCallback(() => {}, { timeout: 5 });
Object.assign(Array.prototype, { map, filter, find });

const keys = [];
for (const key in new Proxy(Object.create({ inherited: 1 }, { own: { enumerable: true } }), {})) keys.push(key);
console.log(keys.join());
