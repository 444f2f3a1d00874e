/** The window's modules that have state, which this bundle must share and not copy. See engine/cmake/bundle.mjs. */
declare module 'given:connections' {
  const services: import('../window/apis/connections.js').ConnectionServices;
  export default services;
}
