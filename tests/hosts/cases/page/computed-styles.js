// What a program reads of the styles: each line is a sheet, and then the values under it.
const box = document.getElementById('box');
const sheet = document.head.appendChild(document.createElement('style'));
const computed = (name) => getComputedStyle(box).getPropertyValue(name);
function under(css, names) {
  sheet.textContent = css;
  const rect = () => box.getBoundingClientRect();
  const valueOf = (name) => (/^[xy]$/.test(name) ? rect()[name] : name in box ? box[name] : computed(name));
  console.log(css, '=>', names.split(' ').map(valueOf).join(' | '));
}

const SIZES = 'offsetWidth offsetHeight clientWidth clientHeight width height';
under('#box{width:100px;height:50px;border:2px solid;padding:1px 2px 3px}', `${SIZES} border padding inline-size`);
under('#box{width:99px;height:5px;border-left:5px dotted red;padding-inline:1em;max-width:80px;min-height:9px}', `${SIZES} border border-style`);
under('#parent{width:200px;padding:5px}#box{width:50%;height:10vh;box-sizing:border-box;padding:10%}', `${SIZES} padding-top`);
under('#parent{display:flex}#box{width:20px;height:20px;box-shadow:0 0 2px red}', `${SIZES} min-width`);
under('#box{width:100px;margin:0 auto}', 'offsetLeft');
under('#box{width:9px;height:9px;position:absolute;left:30px;top:4px;transform:translate(5px,6px)}', 'x y transform');
under('#box{transform:rotate(30deg) translateX(1em) scale(2)}', 'transform');
under('#parent{color:RED;font:bold 20px/1.5 Arial,serif}#box{font-size:2em;border:1px solid}', 'font-size line-height font-weight font-family border-color');
under('#box{opacity:.5;overflow-x:hidden;border-radius:4px 2px;gap:1rem;animation-delay:200ms;flex:2}', 'opacity overflow border-radius gap animation-delay flex-basis');
under('', 'cursor box-shadow justify-content white-space caret-color no-such-thing');
under(':root{--a:10px;--b:red;--c:var(--b)}#box{margin:var(--a) 0;color:var(--c);padding:var(--d,2px);top:var(--d)}', '--c --d margin color padding top');

for (const query of ['(max-width:600px)', '(min-width:40em)', 'not print', '(300px < width <= 400px)', '(prefers-color-scheme:dark),(orientation:portrait)']) {
  under(`@media ${query}{#box{color:red}}`, 'color');
}
for (const condition of ['(display:grid)', '(no-such:thing)', 'not (display:flex)']) under(`@supports ${condition}{#box{color:red}}`, 'color');
under('@layer a,b;@layer b{div{color:red;top:1px!important}}@layer a{#box{color:blue;top:2px!important;left:1px}}div{left:2px}', 'color top left');
under('#parent{color:red;& > div{color:blue;@media (width>1px){top:1px}}}', 'color top');
under('@container (width>1px){#box{color:red}}@keyframes fade{from{opacity:0}}#box{animation:fade 1ms}', 'top');

// A transition has not begun before the next frame, and reads only to force a layout refuse nothing.
under('#box{width:10px;transition:width 50ms}', 'cursor');
setTimeout(() => {
  const before = box.offsetWidth;
  box.style.width = '50px';
  console.log(before, box.offsetWidth);
  setTimeout(() => console.log(box.offsetWidth), 300);
  box.style.float = 'left';
  void box.offsetTop;
  getComputedStyle(box).background;
}, 300);

const { style } = document.createElement('p');
console.log(['scrollSnapAlign', 'aspect-ratio', 'webkitMask', 'WebkitMask', 'src', 'noSuchThing'].map((key) => `${key in style} ${typeof style[key]}`).join());
style.border = '1px solid red';
style.marginTop = '1px';
style.margin = '2px';
style.setProperty('no-such-thing', '1');
console.log(style.cssText, style.length, style.borderTopColor, style.borderWidth, style.marginTop);
style.marginTop = '3px';
console.log(style.margin, style.removeProperty('margin-left'), `"${style.margin}"`, style.marginRight);
