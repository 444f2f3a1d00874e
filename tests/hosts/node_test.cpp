#include <doctest/doctest.h>

#include <algorithm>

#include "support/running.h"
#include "trace/replay.h"

using namespace loopscope;
using trace::Ending;

namespace {

constexpr const char* kFiveHashes = R"js(
  const { pbkdf2 } = require('crypto');
  const start = Date.now();
  const ends = [];
  for (let i = 0; i < 5; i++) pbkdf2('a', 'b', 1e5, 8, 'sha1', () => ends.push(Date.now() - start));
  process.on('exit', () => console.log(ends.map((end) => Math.round(end / ends[0])).join('')));
)js";

}  // namespace

TEST_CASE("the fifth hash waits for one of four pool threads") {
  const trace::Trace trace = runInNode(kFiveHashes);
  CHECK(printed(trace) == "11112");
  trace::Replay replay(trace);
  bool wasFullWithOneInLine = false;
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    const trace::State& state = replay.state();
    wasFullWithOneInLine |=
        std::count(state.pool.begin(), state.pool.end(), 0) == 0 && state.threads.front().waiting.size() == 5;
  }
  CHECK(wasFullWithOneInLine);
}

TEST_CASE("the pool's size can be set") {
  CHECK(printed(runInNode(text::concat("// pool: 2\n", kFiveHashes))) == "11223");
  CHECK(printed(runInNode(text::concat("process.env.UV_THREADPOOL_SIZE = 5;", kFiveHashes))) == "11111");
}

TEST_CASE("the setup has the pool's real size, and says who set it") {
  // Negative if the program set it. Each size is the number of threads that Node 24 starts.
  const auto sizeAfter = [](const std::string& code) {
    const trace::Setup setup = runInNode("// pool: 3\nconst size = 'UV_THREADPOOL_SIZE';" + code).setup;
    return setup.isPoolSetByProgram != 0 ? -setup.poolSize : setup.poolSize;
  };
  const std::string work = "require('fs').stat('.', () => {});";
  CHECK(sizeAfter(work) == 3);
  CHECK(sizeAfter("process.env[size] = 2;") == -2);
  CHECK(sizeAfter("process.env[size] = '64';" + work + "process.env[size] = 2;") == -64);
  CHECK(sizeAfter("process.env[size] = 'none';" + work) == -1);
  CHECK(sizeAfter("process.env[size] = -1;" + work) == -1024);
  CHECK(sizeAfter("require('fs').statSync('.'); process.env[size] = 2;" + work) == -2);
  CHECK(sizeAfter("import('./gone.js').catch(() => {}); process.env[size] = 2;") == -2);
  CHECK(sizeAfter(work + "process.env[size] = 2;") == 3);
  CHECK(sizeAfter("process.env = {[size]: 2};" + work) == 3);
  CHECK(sizeAfter("import 'fs'; process.env[size] = 2;") == -2);
}

TEST_CASE("each callback runs in its own phase of libuv") {
  const trace::Trace trace = runInNode(R"js(
    require('fs').stat('.', () => {
      console.log('io');
      setTimeout(() => console.log('timeout'));
      setImmediate(() => console.log('immediate'));
      process.nextTick(() => console.log('tick'));
    });
  )js");
  trace::Replay replay(trace);
  std::vector<trace::Phase> phases;
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    replay.seek(line.step);
    phases.push_back(replay.state().threads.front().phase);
  }
  using trace::Phase;
  CHECK(phases == std::vector{Phase::Poll, Phase::NextTicks, Phase::Check, Phase::Timers});
}

TEST_CASE("an uncaught error or rejection ends the process") {
  for (const char* fault : {"throw new Error('x')", "Promise.reject(1)"}) {
    const trace::Trace trace = runInNode(text::concat("setTimeout(() => console.log('never'), 5);", fault));
    CHECK(trace.outcome.ending == Ending::Crashed);
    CHECK(printed(trace).empty());
    CHECK(trace::exitStatus(trace.outcome) == 1);
  }
}

TEST_CASE("process.exit cannot be caught, and keeps its code") {
  const trace::Trace trace = runInNode("try { process.exit(7) } finally { console.log('never') }");
  CHECK(trace.outcome.ending == Ending::Exited);
  CHECK(trace.outcome.exitCode == 7);
  CHECK(printed(trace).empty());
}

TEST_CASE("any other module or member is refused by name") {
  for (const auto& [code, name] : {std::pair{"require('node:http2')", "node:http2"},
                                   {"import 'koa'", "koa"},
                                   {"require('fs').watch('.')", "fs.watch"}}) {
    const trace::Trace trace = runInNode(code);
    CHECK(trace.outcome.ending == Ending::Refused);
    CHECK(reasonNames(trace, name));
  }
}

TEST_CASE("fs sees no real file") {
  CHECK(printed(runInNode("const fs = require('fs');"
                          "console.log(fs.existsSync('/etc'), fs.readdirSync('.').join())")) ==
        "false main.js");
}

TEST_CASE("a program for Node is offered the switch") {
  for (const char* code : {"process.nextTick(() => {})", "require('fs')", "setImmediate(() => {})"}) {
    CHECK(run(code).outcome.wantsNode == 1);
  }
  CHECK(run("console.log(typeof process)").outcome.wantsNode == 0);
}

TEST_CASE("require runs each of the program's files once") {
  const trace::Trace trace =
      run(R"js(// host: node
    console.log(require('./lib').next(), require('./lib/index.js').next(), require.main === module);
  )js",
          {{"lib/index.js", "let n = require('../start.json').n; exports.next = () => ++n"},
           {"start.json", R"({"n": 10})"}});
  CHECK(printed(trace) == "11 12 true");
}
