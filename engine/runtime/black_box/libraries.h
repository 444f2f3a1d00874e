// The libraries that one realm has loaded, and what their frames and cards are called.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "compile/tables.h"

namespace loopscope::runtime {

struct LibraryCode;

// Counts from 1, so that 0 is for code of no library.
using LibraryId = std::uint8_t;

class Libraries {
 public:
  // `title` is "React". Units of the same title are one library.
  void add(compile::UnitId unit, std::string_view title, std::shared_ptr<const LibraryCode> code);
  // Pushes the unit's shell, unless it is the learner's own.
  bool pushShell(duk_context* ctx, compile::UnitId unit) const;

  const std::string& titleOf(LibraryId library) const { return titles_[library - 1]; }
  // "React: useState". A name that a minifier seems to have made is left out. The text lives as long as this.
  const std::string& labelOfFunction(LibraryId library, std::string_view name);
  // The same, by the name that the learner's call gives it: "React: setCount". Null if it gives none.
  const std::string* labelOfCall(LibraryId library, std::string_view callee);

 private:
  const std::string& label(LibraryId library, std::string_view name);

  std::vector<std::string> titles_;
  std::unordered_map<compile::UnitId, std::pair<LibraryId, std::shared_ptr<const LibraryCode>>> units_;
  std::map<std::pair<LibraryId, std::string>, std::string> labels_;
};

// "chart.min.js" for a minified file, the package for one in node_modules/, and "" for the learner's own.
std::string_view libraryOfFile(std::string_view file);

}  // namespace loopscope::runtime
