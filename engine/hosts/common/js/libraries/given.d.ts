declare module 'given:libraries' {
  const host: import('./libraries.entry.js').LibraryHost;
  export default host;
}
