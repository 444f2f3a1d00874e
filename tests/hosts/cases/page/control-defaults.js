// What libraries read from controls and write to them: the browser's own styles, and mirrored attributes.
for (const control of document.querySelectorAll('input, button, textarea, select')) {
  const { color, opacity, marginTop, borderTopWidth, boxSizing } = getComputedStyle(control);
  console.log(control.type, color, opacity, marginTop, borderTopWidth, boxSizing);
}
for (const field of document.querySelectorAll('input, textarea')) console.log(getComputedStyle(field).backgroundColor);

const group = Object.assign(document.querySelector('optgroup'), { label: 'Letters', disabled: true });
console.log(group.outerHTML, group.firstChild.matches(':disabled'));
const meter = Object.assign(document.querySelector('meter'), { max: 10, value: 12, low: 3 });
console.log(meter.outerHTML, meter.value, meter.optimum, meter.high);
console.log(Object.assign(document.createElement('time'), { dateTime: '2020' }).outerHTML);
console.log(new FocusEvent('focus').which);
