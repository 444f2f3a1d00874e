// Runs thousands of small programs in one process, which prepares its heap only once.
// Each line of stdin is a program (see programFromJson), and each line of stdout tells how one went.

#include <iostream>
#include <string>

#include "base/json.h"
#include "hosts/simulate.h"
#include "program/program_json.h"

namespace {

using namespace loopscope;

std::string report(const trace::Trace& trace) {
  json::Writer writer;
  writer.beginObject()
      .field("status", trace::exitStatus(trace.outcome))
      .field("isSyntaxError", trace.outcome.ending == trace::Ending::SyntaxError)
      .field("message", trace.text(trace.outcome.message))
      .field("output", trace::output(trace))
      .key("uncaught")
      .beginArray();
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.level == trace::LogLevel::Uncaught) writer.value(line.text);
  }
  return writer.endArray().endObject().text();
}

}  // namespace

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << report(hosts::simulate(programFromJson(line))) << '\n' << std::flush;
  }
}
