const [frame, item, grows] = ['frame', 'item', 'grows'].map((id) => document.getElementById(id));
const nextReport = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));

const crossings = new IntersectionObserver(
  ([{ isIntersecting, intersectionRatio, intersectionRect, rootBounds }]) =>
    console.log(isIntersecting, intersectionRatio, intersectionRect.height, rootBounds.top, rootBounds.height),
  { root: frame, rootMargin: '0px 0px 10%', threshold: [1, 0.5] },
);
console.log(crossings.rootMargin, crossings.thresholds.join(), crossings.root === frame);
try {
  new IntersectionObserver(() => {}, { rootMargin: '1em' });
} catch (error) {
  console.log(error.name, error.message);
}

(async () => {
  crossings.observe(item);
  for (const top of [0, 44, 64, 66, 100]) {
    frame.scrollTop = top;
    await nextReport();
  }
  crossings.disconnect();

  addEventListener('error', (event) => console.log(event.message, event.error));
  new ResizeObserver(([{ contentRect, borderBoxSize }]) => {
    console.log('resized', contentRect.x, contentRect.width, borderBoxSize[0].inlineSize);
    if (contentRect.width < 30) grows.style.width = `${contentRect.width + 10}px`;
  }).observe(grows);
})();
