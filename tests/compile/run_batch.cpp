// Runs thousands of small programs in one process, which prepares its heap only once.
// Each line of stdin is a program (see programFromJson), and each line of stdout tells how one went.

#include <cstdint>
#include <iostream>
#include <string>

#include "base/json.h"
#include "hosts/simulate.h"
#include "program/program_json.h"
#include "trace/bytes.h"

namespace {

using namespace loopscope;

// FNV-1a. tests/random/hot.mjs does the same for the wasm build.
std::uint32_t digestOf(const std::string& bytes) {
  std::uint32_t hash = 0x811C9DC5;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193;
  return hash;
}

std::string report(const trace::Trace& trace) {
  // The outcome holds the work, which differs between builds.
  const std::string recorded = trace::toBytes(trace).substr(sizeof(trace::Setup) + sizeof(trace::Outcome));
  json::Writer writer;
  writer.beginObject()
      .field("status", trace::exitStatus(trace.outcome))
      .field("isSyntaxError", trace.outcome.ending == trace::Ending::SyntaxError)
      .field("message", trace.text(trace.outcome.message))
      .field("workUsed", static_cast<double>(trace.outcome.workUsed))
      .field("digest", digestOf(recorded))
      .field("digestedBytes", recorded.size())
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
