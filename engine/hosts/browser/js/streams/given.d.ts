/** The global scope's modules that have state, which this bundle must share and not copy. */
declare module 'given:streams' {
  const services: import('../scope/streams.js').StreamServices;
  export default services;
}
