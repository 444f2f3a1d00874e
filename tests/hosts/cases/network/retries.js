// network: flaky latency 20,60 status 500,fail,503,200
// network: other status 404,200
async function main() {
  for (let attempt = 1; attempt <= 5; attempt++) {
    try {
      const response = await fetch('flaky.json');
      console.log(attempt, response.status, response.ok && (await response.json()).answer);
    } catch (error) {
      console.log(attempt, String(error));
    }
  }
  for (const _ of [1, 2]) {
    const request = new XMLHttpRequest();
    request.open('GET', 'other.json', false);
    request.send();
    console.log('other', request.status);
  }
}
main();
