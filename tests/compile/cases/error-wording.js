function attempt(action) {
  try {
    action();
    console.log('no error');
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const user = { name: 'Ada', tags: [1], get: () => ({}) };
const key = 'missing';
let nothing;
class Account {
  #balance = 0;
  #audit() {}
  static read(object) {
    return object.#balance;
  }
  static audit(object) {
    object.#audit();
  }
}

attempt(() => user.greet());
attempt(() => user[key]());
attempt(() => user['a b']());
attempt(() => user.tags[0]());
attempt(() => user.get().run());
attempt(() => user.get()());
attempt(() => user.greet(...user.tags));
attempt(() => user?.greet());
attempt(() => user.name?.());
attempt(() => nothing());
attempt(() => nothing`text`);
attempt(() => new user.get());
attempt(() => new nothing());
attempt(() => new user.name(...[]));
attempt(() => Account());
attempt(() => Account.read({}));
attempt(() => Account.audit({}));
attempt(() => [...user]);
attempt(() => [...nothing]);
attempt(() => Math.max(...user));
attempt(() => Math.max(...nothing));
attempt(() => { for (const each of user); });
attempt(() => { for (const each of user.missing); });
attempt(() => { for (const each of user.get()); });
attempt(() => { for (const [a, b] of user.tags); });
attempt(() => { const [first] = user; });
attempt(() => { const [first] = nothing; });
attempt(() => { const [first] = null; });
attempt(() => { const [first] = user.get(); });
attempt(() => { const { name } = nothing; });
attempt(() => { const { name } = null; });
attempt(() => { const { a: { b } } = user; });
attempt(() => (({ name }) => name)());
attempt(() => (([first]) => first)());
attempt(() => new (class extends Account { constructor() { this.x = 1; } })());
attempt(() => new (class extends Account { constructor() { super(); super(); } })());
attempt(() => class extends nothing {});
attempt(() => class extends user {});
attempt(() => { new Later(); class Later {} });
attempt(() => { const running = (function* () { running.next(); })(); running.next(); });
attempt(() => `${Symbol('s')}`);
attempt(() => 'name' in user.name);
attempt(() => user instanceof user);
attempt(() => user instanceof nothing);
attempt(() => { 'use strict'; undeclared = 1; });
attempt(() => eval('let twice; let twice;'));
attempt(() => new Function('return (1'));
