// A transition lines up its first events when the style is worked out. Those of @keyframes are made in the frame.
const [first, second] = document.querySelectorAll('div');
const frames = async () => { await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame); };
const log = ({ target, type }) => console.log(' ', target.id, type);

function set(element, property, value) {
  element.style[property] = value;
  element.offsetWidth;
}

const scenes = {
  'listening too late'() {
    set(first, 'width', '30px');
    for (const type of ['transitionrun', 'transitionend', 'transitioncancel', 'animationstart']) document.addEventListener(type, log);
  },
  'in the order of the reads'() {
    set(second, 'width', '40px');
    set(first, 'width', '40px');
  },
  'replaced before a frame'() {
    set(first, 'width', '50px');
    set(first, 'width', '60px');
  },
  'keyframes cancelled before a frame'() {
    set(first, 'animation', 'fade 1s');
    set(first, 'animation', '');
  },
  inherited() {
    set(second, 'color', 'red');
    for (const transition of document.getAnimations()) transition.finish();
  },
  'no duration'() {
    const instant = first.animate({ left: '1px' }, 0);
    instant.finished.then(() => console.log('  finished'));
    instant.ready.then(() => console.log('  ready'));
    Promise.resolve().then(() => console.log('  microtask 1')).then(() => console.log('  microtask 2'));
  },
  removed() {
    set(first, 'width', '70px');
    first.getAnimations()[0].finished.catch((error) => console.log(' ', error.name));
    first.ontransitioncancel = log;
    first.remove();
    queueMicrotask(() => console.log('  microtask'));
  },
};

async function main() {
  await frames();
  for (const [name, scene] of Object.entries(scenes)) {
    console.log(name);
    scene();
    await Promise.all(document.getAnimations().map((each) => each.finished));
    await frames();
  }
}
main();
