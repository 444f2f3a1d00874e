// host: node
// Regular expressions.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => /(?<year>\d{4})-(?<month>\d\d)/.exec('on 2024-05'));
show(() => ['$5 €6'.match(/(?<=€)\d/)[0], /a.b/s.test('a\nb'), /^.$/u.test('😀'), /^.$/.test('😀'), /\p{Script=Han}+/u.exec('a中文')[0]]);
show(() => { const r = /a/y; r.lastIndex = 1; return [r.test('ba'), r.lastIndex, r.test('ba'), r.lastIndex]; });
show(() => [...'a1b22'.matchAll(/\d+/g)].map((m) => [m[0], m.index]));
show(() => ['a1b22'.match(/\d+/g), 'a'.match(/b/g), 'abc'.search(/c/), 'a.c'.match('.')[0], /b(c)?/d.exec('ab').indices]);
show(() => ['John Smith'.replace(/(\w+) (\w+)/, '$2, $1 $3 $$'), 'a-b'.replace(/(?<x>a)/, '[$<x>]'), 'abc'.replace(/(?:)/g, '-')]);
show(() => 'é1é2'.replace(/é(\d)/g, (all, digit, at) => `${digit}@${at} `));
show(() => ['a1b2c'.split(/\d/), 'a1b'.split(/(\d)/), 'abc'.split(/(?:)/), 'aBc'.split(/(?=[A-Z])/), ' a b '.split(/\s+/), 'a😀'.split(/(?:)/u)]);
show(() => [/a/dgimsuy.flags, new RegExp('/\n').source, String(new RegExp('')), new RegExp(/a/g, 'i'), RegExp('a', 'y').sticky, /[\p{L}]/v.test('é')]);
show(() => { /(b)(c)/.test('abcd'); return [RegExp.$1, RegExp.$2, RegExp.lastMatch, RegExp.leftContext]; });
show(() => ['1234567'.replace(/\B(?=(\d{3})+$)/g, ','), /(a)\1/i.test('aA'), /^b/m.test('a\nb'), /a{/.test('a{'), /]/.test(']')]);
show(() => { class Loud extends RegExp {} return [new Loud('a', 'g'), 'aa'.replace(new Loud('a', 'g'), 'b')]; });
show(() => 'abc'.replace({ [Symbol.replace]: (text, by) => text + by }, '!'));
show(() => new RegExp('('));
show(() => new RegExp('['));
show(() => new RegExp('*'));
show(() => new RegExp('[z-a]'));
show(() => new RegExp('a', 'gg'));
show(() => 'a'.matchAll(/a/));
