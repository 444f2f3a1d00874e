onmessage = function work({ data: job }) {
  const end = Date.now() + job.ms;
  while (Date.now() < end) {}
  postMessage(job.name);
};
