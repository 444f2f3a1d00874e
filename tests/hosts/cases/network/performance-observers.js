const attempt = (run) => {
  try {
    console.log(run());
  } catch (error) {
    console.log(String(error));
  }
};
const names = (entries) => entries.map((entry) => entry.name).join();
const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
const logging = (label) =>
  new PerformanceObserver(function (list, observer, options) {
    console.log(label, names(list.getEntries()), this === observer, JSON.stringify(options));
    queueMicrotask(() => console.log('microtask of', label));
  });
async function main() {
  console.log(PerformanceObserver.supportedEntryTypes.join());
  performance.mark('old', { startTime: 1 });
  const [first, second, third] = ['first', 'second', 'third'].map(logging);
  second.observe({ entryTypes: ['mark', 'measure'] });
  first.observe({ type: 'mark', buffered: true });
  third.observe({ type: 'measure' });
  setTimeout(() => console.log('timer before'));
  performance.measure('span', { start: 5, end: 6 });
  performance.mark('early', { startTime: 2 });
  setTimeout(() => console.log('timer after'));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => console.log('message');
  port2.postMessage(0);
  await pause();
  setTimeout(() => console.log('timer before'));
  performance.mark('taken');
  setTimeout(() => console.log('timer after'));
  console.log(names(first.takeRecords()));
  await pause();
  performance.mark('dropped');
  second.disconnect();
  await pause();
  attempt(() => first.observe({ entryTypes: ['mark'] }));
  attempt(() => second.observe({ type: 'mark' }));
  attempt(() => logging().observe());
  attempt(() => logging().observe({ type: 'mark', entryTypes: ['mark'] }));
  attempt(() => logging().observe({ type: 'nonsense' }));
  attempt(() => logging().observe({ entryTypes: ['nonsense'] }));
  attempt(() => logging('both').observe({ entryTypes: ['mark'], buffered: true }));
  await pause();
  setTimeout(() => {
    const end = performance.now() + 70;
    while (performance.now() < end);
  });
  await pause();
  await pause();
  new PerformanceObserver((list) => {
    const entry = list.getEntriesByType('longtask').pop();
    console.log(
      String(list),
      entry.name,
      Number.isInteger(entry.duration),
      list.getEntriesByName('self', 'mark').length,
    );
    console.log(entry.attribution[0].containerType, entry.toJSON().entryType);
  }).observe({ type: 'longtask', buffered: true });
}
main();
