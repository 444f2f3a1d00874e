/** The default export of each file in a folder, in the order of their names. See engine/cmake/bundle.mjs. */
declare module '*.js' {
  const installers: (() => void)[];
  export default installers;
}
