// click: #second @ 300
for (const type of ['focus', 'blur', 'focusin', 'focusout', 'mousedown', 'mouseup', 'click']) {
  document.body.addEventListener(type, ({ target }) => console.log(type, target.id, document.activeElement.id), true);
}
first.focus();
console.log('focused');
