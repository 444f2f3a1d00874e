// Fields are defined, `declare` and `abstract` ones are not, and parameter properties follow super().
interface Named { name: string }
const say = <T>(text: string, value: T): T => (console.log(text), value);

abstract class Base implements Named {
  abstract kind: string;
  declare ghost: number;
  empty?: string;
  sure!: number;
  private static made: number = 0;
  [key: string]: unknown;
  constructor(name: string);
  constructor(name: number);
  constructor(public name: any, readonly size = say('default', 3)) {
    console.log('base', Object.keys(this).join(), ++Base.made);
  }
  abstract get title(): string;
  describe(this: Base, prefix?: string): string;
  describe(this: Base, ...words: string[]) {
    return [...words, this.title, this.describe.length].join(' ');
  }
}
class Derived<T = string> extends Base {
  kind = say('field', 'derived');
  #secret: T | undefined;
  constructor(protected readonly extra: T, wanted: boolean) {
    console.log('before super');
    if (wanted) super('yes');
    else super('no');
    this.#secret = this.extra;
  }
  override get title() {
    return `${this.name}/${this.#secret!}`;
  }
}

const item = new Derived<number>(7, false);
queueMicrotask(() => console.log(Object.keys(item).join(), item.describe('a')));

let count = <number>(<unknown>'4');
(count as number)++;
count! += 1;
[(<any>item).first, count as any] = [count, 0];
const box: { inner?: { call?<T>(value: T): T } } = {};
function isText(value: unknown): asserts value is string {}
console.log(item.first, count, box.inner?.call!('x'), box.inner?.call?.<string>('y'), isText.length);
try {
  (box.inner as any).call satisfies unknown;
} catch (error: unknown) {
  console.log((error as Error).message);
}
