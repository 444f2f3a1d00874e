const jobs = [
  { name: 'video', ms: 3000 },
  { name: 'song', ms: 1000 },
  { name: 'photo', ms: 200 },
];

function hire() {
  const worker = new Worker('job.js');
  worker.onmessage = function done({ data }) {
    console.log(data, 'done');
    if (jobs.length) worker.postMessage(jobs.shift());
  };
  worker.postMessage(jobs.shift());
}

hire();
hire();
setTimeout(() => console.log('page answers'), 100);
