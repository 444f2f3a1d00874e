// An argument of another type is converted as Web IDL says.
const select = document.querySelector('select');
const texts = () => Array.from(select.options, (option) => option.text).join('');
select.remove('1');
console.log(texts());
select.selectedIndex = 1.5;
console.log(select.value);
select.selectedIndex = null;
console.log(select.value);
select.add(new Option('x'), '1');
select.add(new Option('y'), null);
console.log(texts());

const table = document.querySelector('table');
table.insertRow().id = 'last';
table.insertRow(null).id = 'first';
table.rows[0].insertCell().id = 'b';
table.rows[0].insertCell(0.5).id = 'a';
console.log(table.innerHTML);

console.log(document.getElementsByName(7).length, document.getElementsByName(undefined).length);
const fragment = new DocumentFragment();
fragment.append(document.createElement('p'), Object.assign(document.createElement('b'), { id: 7 }));
console.log(fragment.getElementById(7).tagName, fragment.getElementById(undefined));

select.style.setProperty('color', 'red', 'important');
console.log(select.style.getPropertyPriority('COLOR'));

localStorage.setItem('only', 1);
console.log(localStorage.key(0.5), localStorage.key(null), localStorage.key(-1));

performance.mark(1, { startTime: '5' });
console.log(performance.getEntriesByName(1)[0].startTime + 1);
performance.clearMarks(1);
console.log(performance.getEntriesByType('mark').length);

console.log(new File([], 'a.txt', { lastModified: new Date(5) }).lastModified);

const observer = new MutationObserver(() => {});
observer.observe(table, { attributeFilter: new Set(['title']) });
table.lang = 'en';
table.title = 'Results';
console.log(observer.takeRecords().map((record) => record.attributeName).join());
