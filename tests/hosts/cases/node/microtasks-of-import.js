// host: node
const specifiers = ['node:path', 'node:path', './leaf.mjs', './leaf.mjs', './importer.mjs', './awaits.mjs'];
(async () => {
  for (const specifier of [...specifiers, './throws.mjs', './missing.mjs']) {
    let outcome;
    import(specifier).then(
      () => (outcome = 'imported'),
      (error) => (outcome = error.name),
    );
    for (globalThis.turns = 0; !outcome; globalThis.turns++) await null;
    console.log(specifier, outcome, 'after', globalThis.turns);
  }
})();
