// Modules that the bundler supplies.

declare module '#wasm/*' {
  export default function createModule<Module>(settings: object): Promise<Module>;
}

declare module '*.css' {
  const text: string;
  export default text;
}
