const report = (event) =>
  console.log(`toggle ${event.target.id} ${event.oldState} > ${event.newState}, open ${event.target.open}`, event.constructor.name, event.bubbles, event.cancelable, event.source);
const steps = [
  () => document.addEventListener('toggle', report, true),
  () => {
    setTimeout(() => console.log('timer before'));
    a.open = false;
    setTimeout(() => console.log('timer between'));
    a.open = true;
    setTimeout(() => console.log('timer after'));
  },
  () => a.setAttribute('open', 'again'),
  () => bold.click(),
  () => { inA.focus(); console.log(document.activeElement.tagName, a.innerText.includes('text')); },
  () => second.click(),
  () => inner.click(),
  () => s2.click(),
  () => (g1.open = true),
  () => { a.open = true; a.name = 'g'; },
  () => {
    const made = document.createElement('details');
    made.ontoggle = report;
    made.id = 'made';
    made.name = 'g';
    made.open = true;
    document.body.append(made);
    console.log(made.open);
  },
  () => document.body.insertAdjacentHTML('beforeend', '<details id="parsed" open></details>'),
  () => { const copy = g1.cloneNode(); copy.ontoggle = report; },
  () => { a.ontoggle = () => { a.ontoggle = null; a.open = !a.open; }; a.name = ''; a.open = true; },
  () => { sa.focus(); console.log(document.activeElement.id, sa.tabIndex, second.tabIndex, a.matches(':open')); },
];
function next(index) {
  if (index === steps.length) return;
  steps[index]();
  console.log(`step ${index}:`, a.open, g1.open, g2.open);
  setTimeout(next, 30, index + 1);
}
setTimeout(next, 200, 0);
