const ids = (selector, root = document) => [...root.querySelectorAll(selector)].map((each) => each.id).join();
for (const selector of ['li', '.done', 'ul > li:not(.done)', 'li + li', '#a ~ [data-kind^="fr"]', 'li:nth-child(odd)',
  'li:last-child, p', 'input:checked', 'button:disabled', 'ul:has(.done)', ':is(p, input)', '[type=checkbox]']) {
  console.log(selector, ids(selector));
}
console.log(b.closest('ul').id, b.matches('.done'), ids(':scope > li', list), list.contains(c));
const live = document.getElementsByTagName('li');
const fixed = document.querySelectorAll('li');
a.remove();
console.log(live.length, fixed.length, document.getElementById('a'));
try { document.querySelector('li['+']'); } catch (error) { console.log(error.name); }
