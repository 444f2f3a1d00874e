// host: node
const { performance, monitorEventLoopDelay } = require('perf_hooks');
console.log(performance.eventLoopUtilization());
const delays = monitorEventLoopDelay({ resolution: 10 });
console.log(delays.min, delays.max, delays.mean, delays.percentile(99), delays.enable(), delays.enable());
setTimeout(() => {
  const idle = performance.eventLoopUtilization();
  for (const until = Date.now() + 100; Date.now() < until; );
  console.log(idle.utilization < 0.5, performance.eventLoopUtilization(idle).utilization > 0.9);
  setTimeout(() => console.log(delays.percentile(50) < 20e6, delays.max > 90e6, delays.disable()), 50);
}, 100);
