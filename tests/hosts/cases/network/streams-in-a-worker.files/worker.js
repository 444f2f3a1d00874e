new PerformanceObserver(async (list) => {
  const text = new Blob([list.getEntries()[0].name]).stream().pipeThrough(new TextDecoderStream());
  for await (const part of text) postMessage(`${part}: ${PerformanceObserver.supportedEntryTypes}`);
}).observe({ type: 'mark' });
performance.mark('observed');
