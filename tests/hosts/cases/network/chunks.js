// network: story chunks 3 every 400
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const keepAlive = setInterval(() => {}, 1000);

async function readAll(response) {
  const reader = response.body.getReader();
  reader.closed.then(() => console.log('closed'));
  setTimeout(() => console.log('200 ms later'), 200);
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    console.log(new TextDecoder().decode(step.value));
  }
  console.log('done');
  await pause(250);
}

async function main() {
  console.log('a reader that keeps up');
  await readAll(await fetch('story.json'));

  console.log('a late reader');
  const waiting = await fetch('story.json');
  await pause(1200);
  await readAll(waiting);

  console.log('text() waits for all of it');
  const whole = await fetch('story.json');
  setTimeout(() => console.log('600 ms later'), 600);
  console.log(await whole.text());

  const controller = new AbortController();
  const aborted = await fetch('story.json', { signal: controller.signal });
  try {
    for await (const text of aborted.body.pipeThrough(new TextDecoderStream())) {
      console.log(text);
      controller.abort();
    }
  } catch (error) {
    console.log(error.name);
  }

  const request = new XMLHttpRequest();
  request.open('GET', 'story.json');
  request.onreadystatechange = () => console.log('state', request.readyState, request.responseText);
  request.onprogress = ({ loaded, total }) => console.log(loaded, 'of', total);
  request.onloadend = () => clearInterval(keepAlive);
  request.send();
}
main();
