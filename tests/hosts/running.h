// Runs programs for the tests of this folder.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "base/text.h"
#include "hosts/simulate.h"

namespace loopscope {

inline trace::Trace run(std::string code, std::map<std::string, std::string, std::less<>> files = {}) {
  hosts::Program program;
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

inline bool reasonNames(const trace::Trace& trace, std::string_view words) {
  return trace.text(trace.outcome.message).find(words) != std::string_view::npos;
}

}  // namespace loopscope
