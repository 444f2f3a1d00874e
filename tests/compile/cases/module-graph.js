import('./main.mjs').then((main) => console.log('imported', Object.keys(main).length));
