// Each built-in reports its own failure, whatever the function that is running is called.
const report = (attempt) => {
  try {
    attempt();
    console.log('no error');
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
class Box {}
const a = {};
report(() => Object.defineProperty({}, 'a', {get:1}));
report(() => Object.defineProperty({}, 'a', {set:'s'}));
report(() => Object.defineProperty({}, 'a', {get(){},value:1}));
report(() => Object.defineProperty({}, 'a', 3));
report(() => Object.defineProperty(1, 'a', {}));
report(() => Reflect.defineProperty(1, 'a', {}));
report(() => Reflect.defineProperty({}, 'a', null));
report(() => Object.defineProperties(1, {}));
report(() => Object.defineProperties({}, {a:2}));
report(() => Object.create({}, {a:2}));
report(() => Object.create(1));
report(() => Object.create());
report(() => Reflect.ownKeys(1));
report(() => Reflect.getPrototypeOf(1));
report(() => Object.getPrototypeOf(null));
report(() => Object.setPrototypeOf(a,Object.create(a)));
report(() => {a.__proto__=Object.create(a)});
report(() => Object.setPrototypeOf(Object.freeze(new Box),{}));
report(() => {Object.freeze({}).__proto__={}});
report(() => String.fromCodePoint(65,-1));
report(() => String.fromCodePoint(1.5));
report(() => String.fromCodePoint('x'));
report(() => new Uint8Array(2).set([1,2,3]));
report(() => new DataView(new ArrayBuffer(2)).getInt32(0));
report(() => new DataView(new ArrayBuffer(2)).setInt32(0,1));
report(() => {delete null.a});
report(() => missing);
report(() => {'use strict'; missing=1});
report(() => a.b());
report(() => new a.b());
report(() => 'text'());
report(() => Reflect.construct(a,[]));
report(() => Reflect.construct(Box,[],a));
report(() => Reflect.construct([],[]));
report(() => Reflect.construct(1,[]));
