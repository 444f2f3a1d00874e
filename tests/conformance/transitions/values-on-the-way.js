// A paused animation gives the same value on every machine.
const box = document.querySelector('#box');
function show(property, keyframes, options, times = [250, 700]) {
  const animation = box.animate(keyframes, { duration: 1000, fill: 'both', ...options });
  animation.pause();
  const read = (time) => {
    animation.currentTime = time;
    return getComputedStyle(box)[property].replace(/\d+\.\d{3,}/g, (number) => Number(number).toFixed(2));
  };
  console.log(property, times.map(read).join(' | '));
  animation.cancel();
}
const between = (property, from, to, options, times) => show(property, { [property]: [from, to] }, options, times);

for (const easing of ['ease', 'ease-in-out', 'steps(3)', 'steps(3, jump-both)', 'cubic-bezier(.3,-1,.7,2)', 'linear(0, 0.8 20%, 1)'])
  between('marginLeft', '0px', '100px', { easing });
for (const direction of ['reverse', 'alternate', 'alternate-reverse'])
  between('opacity', 0, 1, { direction, iterations: 2.5, delay: 100 }, [0, 350, 1350, 9000]);
between('color', 'red', 'blue');
between('backgroundColor', 'transparent', '#0f0');
between('backgroundColor', 'rgba(10, 20, 30, 0.2)', '#4095bf');
between('width', '2em', '100px');
between('width', 'auto', '100px');
between('zIndex', 0, 5);
between('fontSize', '10px', '2rem');
between('fontWeight', 'normal', 'bold');
between('visibility', 'visible', 'hidden', {}, [700, 1000]);
between('display', 'none', 'block', {}, [0, 250]);
between('padding', '0', '10px 20px');
between('transform', 'none', 'translateX(100px) rotate(90deg)');
between('transform', 'translate(-50%, 0)', 'translate(10px, 100%)');
between('transform', 'scale(2)', 'rotate(90deg) translateY(10px)');
between('transform', 'scaleX(-1)', 'skewX(30deg)');
between('transform', 'rotate(0)', 'rotate(1turn)');
show('width', [{ width: '120px', offset: 0.5 }]);
show('width', [{ width: '0px', easing: 'ease-in' }, { width: '10px' }, { width: '100px' }]);
show('height', { height: ['0px', '10px', '100px'], offset: [0, 0.8], easing: ['linear'] });
