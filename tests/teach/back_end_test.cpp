// The words for servers, streams and what keeps Node alive.
#include "teach/narration/narration.h"
#include "teach/support.h"
#include "teach/why/causes.h"

namespace loopscope::teach {
namespace {

std::string everySentence(const trace::Trace& trace) {
  std::string text;
  trace::Replay replay(trace);
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    text += narrate(replay) + "\n";
  }
  return text;
}

TEST_CASE("a request is told whose work it waited behind") {
  const trace::Trace trace = run(R"(// host: node
// cost: report 500 ms
// request: GET /slow @ 10
// request: GET /fast @ 20
function report() {}
require('http').createServer(function serve(request, response) {
  if (request.url === '/slow') report();
  response.end('done');
}).listen(3000);)");
  std::string why;
  for (const Cause& cause : explainRequest(trace, 2).causes) why += cause.text + "\n";
  checkSays(why,
            "Sent at 20 ms. It waited in the kernel.\nIt waited 492 ms behind GET /slow, whose work in "
            "serve() had the thread.\n");
  checkSays(why, "after it was sent: 200 OK · done");
  const std::string told = everySentence(trace);
  checkSays(told, "GET /fast arrives while the thread is busy.");
  checkSays(told, "Only now does Node read GET /fast");
  checkSays(told, "The server is waiting for requests.");
}

TEST_CASE("backpressure and its end are steps") {
  const std::string told = everySentence(run(R"(// host: node
const slow = new (require('stream').Writable)({ highWaterMark: 4, write: (_, __, done) => setTimeout(done, 10) });
slow.write('hello');)"));
  checkSays(told, "holds 5 of 4 bytes, so write() returns false.");
  checkSays(told, "is empty again, so it emits 'drain'");
}

TEST_CASE("the last thing that kept the loop alive is named, and the unreferenced are counted") {
  const std::string told = everySentence(run(R"(// host: node
setInterval(function beat() {}, 1000).unref();
setTimeout(function last() {}, 50);)"));
  checkSays(told, "From now on, beat() does not keep the loop alive.");
  checkSays(
      told,
      "The last thing that kept the loop alive was last(), and that is gone. Node does not wait for the one");
}

}  // namespace
}  // namespace loopscope::teach
