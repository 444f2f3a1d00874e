// click: #strict @ 300
const mine = 'global';
function remove() { console.log('my remove'); }
function append() { console.log('my append'); }
function click() { console.log('my click'); }
go.click();
console.log(go.value, made, typeof local, go.onclick.name, go.onclick.length, JSON.stringify(String(strict.onclick)));
sp.click();
f.requestSubmit();
shadowed.click();
strict.click();
document.body.setAttribute('onerror', 'console.log(event, lineno > 0, error.message, typeof bgColor, arguments.length); return true');
later.click();
dt.open = true;
strict.addEventListener('click', () => {
  queueMicrotask(() => console.log('microtask', window.event?.type));
  setTimeout(() => console.log('timer', window.event?.type));
});
const target = new EventTarget();
target.addEventListener('a', () => queueMicrotask(() => console.log('after dispatchEvent', window.event?.type)));
target.dispatchEvent(new Event('a'));
target.addEventListener('b', { get handleEvent() { console.log('looked up'); return 1; } });
target.dispatchEvent(new Event('b'));
for (const signal of [null, new AbortController(), {}]) try { addEventListener('x', null, { signal }); console.log('added'); } catch (error) { console.log(error.message); }
