const active = () => document.activeElement.id || document.activeElement.tagName;
for (const type of ['focus', 'blur', 'focusin', 'focusout'])
  document.addEventListener(type, ({ target }) => console.log(type, target.id, target.isConnected, active()), true);
const steps = [
  () => {
    requestAnimationFrame(() => console.log('frame', active()));
    const markup = '<input id="off" autofocus disabled><input id="first" autofocus><input id="second" autofocus>';
    document.body.insertAdjacentHTML('afterbegin', markup);
  },
  () => first.remove(),
  () => { inner.focus(); box.innerHTML = ''; },
  () => { c.focus(); document.body.append(c); },
  () => { c.focus(); c.disabled = true; requestAnimationFrame(() => { console.log('frame', active()); requestAnimationFrame(() => console.log('frame 2', active())); }); },
  () => { d.focus(); d.hidden = true; requestAnimationFrame(() => { console.log('frame', active());  setTimeout(() => console.log('timer', active()))}); },
  () => { e.focus(); const me = e; me.onblur = () => me.remove(); try { me.remove(); } catch (error) { console.log(error.name, error.message); } },
  () => { document.body.insertAdjacentHTML('beforeend', '<input id="late" autofocus>'); },
  () => { h.focus(); ed.focus(); },
  () => { second.focus(); const me = second; me.onblur = () => me.remove(); try { me.replaceWith('x'); } catch (error) { console.log(error.name, error.message); } },
  () => { late.focus(); const me = late; me.onblur = () => me.remove(); try { document.body.removeChild(me); } catch (error) { console.log(error.name, error.message); } },
];
function next(index) {
  if (index === steps.length) return;
  steps[index]();
  console.log(`step ${index}:`, active());
  setTimeout(next, 100, index + 1);
}
setTimeout(next, 300, 0);
