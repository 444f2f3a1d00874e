// Files that the build compiles into the program:
//
//   "NAME.js"               the bundle of engine/**/NAME.entry.js
//   "strings.en.json"       engine/teach/strings/*.en.json, merged
//   "shaders/card.frag"     shaders/
//   "examples/..."          examples/
//
// Each program links only the kinds that it needs (see engine/CMakeLists.txt).
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::embedded {

/// The file's bytes, which are followed by a NUL and live as long as the program.
std::optional<std::string_view> find(std::string_view name);

/// Like find(), for a file that must be there. Throws std::logic_error if it is not.
std::string_view file(std::string_view name);

/// The names that start with `prefix`, sorted.
std::vector<std::string_view> list(std::string_view prefix);

/// Gives find() a place to ask for what the program lacks: the page downloads rarely used scripts on demand.
/// It is asked once for each file that it has.
using Supplier = std::optional<std::string> (*)(const std::string& name);
void setSupplier(Supplier supplier);

}  // namespace loopscope::embedded
