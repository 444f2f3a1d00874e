// The npm ports of Node's own modules ship no types that stand without Node's globals.
declare module 'events/events.js';
declare module 'buffer/index.js';
declare module 'path-browserify';
