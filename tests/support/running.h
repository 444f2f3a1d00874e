// Runs programs for the tests.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/text.h"
#include "hosts/simulate.h"

namespace loopscope {

inline trace::Trace run(std::string code, std::map<std::string, std::string, std::less<>> files = {}) {
  Program program;
  program.code = std::move(code);
  program.files = std::move(files);
  return hosts::simulate(std::move(program));
}

inline trace::Trace runInNode(const std::string& code) {
  return run("// host: node\n" + code);
}

inline std::string printed(const trace::Trace& trace) {
  return text::join(trace::output(trace), " ");
}

// The first step that prints that text.
inline std::uint32_t stepOfLog(const trace::Trace& trace, std::string_view text) {
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.text == text) return line.step;
  }
  throw std::invalid_argument(text::concat("nothing printed ", text));
}

inline bool reasonNames(const trace::Trace& trace, std::string_view words) {
  return trace.text(trace.outcome.message).find(words) != std::string_view::npos;
}

}  // namespace loopscope
