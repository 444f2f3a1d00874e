// Source, with its header comments, through the compiler to a run and back out of the trace.

#include <cstdint>
#include <cstdlib>

#include "base/text.h"
#include "hosts/simulate.h"
#include "read_everything.h"
#include "trace/bytes.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace loopscope;
  Program program;
  program.code = text::fromCesu8({data, size});  // Every entry point hands over well-formed UTF-8.
  program.html = R"(<div id="outer"><button id="go">Go</button><input id="name"></div>)";
  program.limits = {.callDepth = 200, .workPercent = 1, .tasks = 50, .microtasksInARow = 500, .workers = 2};

  const auto trace = trace::fromBytes(trace::toBytes(hosts::simulate(std::move(program))));
  if (!trace) std::abort();
  fuzz::readEverything(*trace);
  return 0;
}
