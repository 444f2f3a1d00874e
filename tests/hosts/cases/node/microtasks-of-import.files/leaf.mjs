console.log('runs after', globalThis.turns);
