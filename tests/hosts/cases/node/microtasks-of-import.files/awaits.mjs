console.log('runs after', globalThis.turns);
await null;
