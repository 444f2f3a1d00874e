// What real Node cannot be asked: scripted clients, the simulated network, and the limits of the loopback.
#include <doctest/doctest.h>

#include <set>

#include "support/running.h"
#include "trace/alive.h"
#include "trace/replay.h"

using namespace loopscope;
using trace::Ending;

namespace {

constexpr const char* kTwoRequests = "// request: GET /slow @ 100\n// request: GET /fast @ 110\n";
constexpr const char* kFib = "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));";

double latencyOf(const trace::Trace& trace, trace::RequestId id) {
  return trace.requests[id].ended - trace.requests[id].sent;
}

std::string answerTo(const trace::Trace& trace, trace::RequestId id) {
  return text::concat(trace.text(trace.requests[id].status), ' ', trace.text(trace.requests[id].body));
}

}  // namespace

TEST_CASE("a slow handler delays the next request") {
  const trace::Trace trace = runInNode(text::concat(kTwoRequests, kFib, R"js(
    require('http').createServer((request, response) => {
      response.end(request.url === '/slow' ? `${fib(40)}` : 'fast');
    }).listen(3000);)js"));
  CHECK(answerTo(trace, 1) == "200 OK 102334155");
  CHECK(answerTo(trace, 2) == "200 OK fast");
  CHECK(latencyOf(trace, 2) > 1000);
  CHECK(trace.outcome.ending == Ending::AwaitingInput);
  CHECK(trace.outcome.awaits == trace::Awaited::Requests);
}

TEST_CASE("the same work in a worker does not") {
  const trace::Trace trace = runInNode(text::concat(kTwoRequests, kFib, R"js(
    const { Worker, isMainThread, parentPort } = require('worker_threads');
    if (!isMainThread) parentPort.postMessage(fib(40));
    else require('http').createServer((request, response) => {
      if (request.url === '/fast') response.end('fast');
      else new Worker(__filename).on('message', (result) => response.end(`${result}`));
    }).listen(3000);)js"));
  CHECK(answerTo(trace, 1) == "200 OK 102334155");
  CHECK(latencyOf(trace, 1) > 1000);
  CHECK(latencyOf(trace, 2) < 5);
}

TEST_CASE("a scripted request has its body, names its port, and is refused where nothing listens") {
  const trace::Trace trace = runInNode(R"js(// request: POST :4000/users {"name":"Ada"} @ 10
    // request: GET /first @ 20
    // request: GET :5000/none @ 30
    const http = require('http');
    http.createServer((request, response) => response.writeHead(404).end(request.url)).listen(3000);
    http.createServer((request, response) => {
      console.log(request.method, request.headers['content-type']);
      request.pipe(response);
    }).listen(4000);)js");
  CHECK(printed(trace) == "POST application/json");
  CHECK(answerTo(trace, 1) == R"(200 OK {"name":"Ada"})");
  CHECK(answerTo(trace, 2) == "404 Not Found /first");
  trace::Replay replay(trace);
  replay.seek(replay.stepCount() - 1);
  CHECK(replay.state().requests[3] == trace::RequestStage::Refused);
}

TEST_CASE("a server on net alone answers a scripted request too") {
  const trace::Trace trace = runInNode(R"js(// request: GET / @ 10
    require('net').createServer((socket) => socket.once('data', () => socket.end('HTTP/1.0 200 OK\r\n\r\nbare'))).listen(80);)js");
  CHECK(answerTo(trace, 1) == "200 OK bare");
}

TEST_CASE("sockets use the poll, pending and close phases") {
  const trace::Trace trace =
      runInNode("// request: GET / @ 10\nrequire('http').createServer((_, r) => r.end()).listen(80);");
  std::set<trace::Phase> phases;
  trace::Replay replay(trace);
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    if (replay.event().is(trace::EventKind::Start) &&
        trace.jobs[replay.event().job()].kind == trace::JobKind::Socket)
      phases.insert(replay.state().threads.front().phase);
  }
  CHECK(phases == std::set{trace::Phase::Poll, trace::Phase::Pending, trace::Phase::Close});
}

TEST_CASE("other hosts are the simulated network, with its rules") {
  const trace::Trace trace = runInNode(R"js(// network: gone.example fail
    // network: /users/7 latency 50 status 503
    const since = () => Math.round(performance.now() / 10) * 10;
    require('https').get('https://api.example/users/7', (reply) => reply.resume().on('end', () => console.log(reply.statusCode, since())));
    fetch('https://api.example/posts/2').then((reply) => reply.json()).then(({ id }) => console.log(id, since()));
    fetch('https://gone.example/').catch((error) => console.log(error.message, error.cause.code));)js");
  CHECK(printed(trace).starts_with("503 50 "));
  CHECK(printed(trace).find("2 200") != std::string::npos);
  CHECK(printed(trace).find("fetch failed ENOTFOUND") != std::string::npos);
  CHECK(trace.outcome.ending == Ending::Finished);
}

TEST_CASE("what would need a real machine is refused by name") {
  for (const auto& [code, name] : std::map<std::string, std::string>{
           {"require('net').connect(80, 'example.com')", "A socket to example.com"},
           {"require('net').createServer().listen('/tmp/a.sock')", "A Unix domain socket"},
           {"require('child_process')", "\"child_process\""},
           {"require('cluster')", "\"cluster\""},
           {"require('fs').readFileSync(0)", "The file descriptor 0"}}) {
    const trace::Trace trace = runInNode(code);
    CHECK(trace.outcome.ending == Ending::Refused);
    CHECK(reasonNames(trace, name));
  }
}

TEST_CASE("scripted lines answer questions, and an open stdin keeps the process waiting") {
  const std::string asks = R"js(
    const lines = require('readline').createInterface({ input: process.stdin });
    lines.question('Name?', (name) => console.log(name, Math.floor(performance.now() / 100)));
    lines.on('close', () => console.log('closed'));)js";
  const trace::Trace open = runInNode("// stdin: \"Ada\" @ 300" + asks);
  CHECK(printed(open) == "Ada 3");
  CHECK(open.outcome.awaits == trace::Awaited::Stdin);
  const trace::Trace ended = runInNode("// stdin: \"Ada\" @ 300\n// stdin: end @ 400" + asks);
  CHECK(printed(ended) == "Ada 3 closed");
  CHECK(ended.outcome.ending == Ending::Finished);
}

TEST_CASE("threads share the files and the ports of one process") {
  CHECK(printed(runInNode(R"js(
    const code = `require('fs').writeFileSync('note.txt', 'from the worker');
      require('http').createServer((_, response) => response.end('served')).listen(80, () => require('worker_threads').parentPort.postMessage(0));`;
    const worker = new (require('worker_threads').Worker)(code, { eval: true }).on('message', async () => {
      console.log(require('fs').readFileSync('note.txt', 'utf8'), await (await fetch('http://localhost/')).text());
      worker.terminate();
    });)js")) == "from the worker served");
}
