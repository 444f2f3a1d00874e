const base = { a: 1 };
console.log(Object.keys({ ...base, get b() {}, c: 1, set d(v) {}, e() {}, ['f']: 1, get g() {}, h: 1 }).join());
console.log(Object.keys({ z: 1, ...base, get b() {}, c: 1 }).join());
console.log(Object.keys({ ...base, get b() {}, c: 1, ...base }).join());
console.log(Object.keys({ ...base, get b() {}, c: 1 }).join());
