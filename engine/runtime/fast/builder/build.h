// Makes a region from the learner's syntax tree, and from the values that its variables have now.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "compile/ast.h"
#include "compile/tables.h"
#include "runtime/fast/links.h"

namespace loopscope::runtime {
struct Core;
}  // namespace loopscope::runtime

namespace loopscope::runtime::fast {

// Finds the sites of nodes and functions, in tables that go on growing.
class SiteIndex {
 public:
  void catchUp(const compile::Tables& tables);
  compile::SiteId of(compile::Node node, compile::SiteKind kind) const;
  compile::SiteId enterOf(compile::FunctionId function) const;

 private:
  std::map<std::pair<const void*, compile::SiteKind>, compile::SiteId> ofNodes_;
  std::map<compile::FunctionId, compile::SiteId> enters_;
  compile::SiteId indexed_ = 0;
};

// Variables of these names have held something other than a number.
using MixedNames = std::set<std::string>;

// `site` is a LoopIteration or an Enter. There is no region if it would be too large.
std::optional<Region> build(Core& core, const SiteIndex& sites, compile::SiteId site, const Entry& entry,
                            MixedNames& mixed);

// Whether the slow path has nothing to do at the site but count.
bool isQuiet(Core& core, compile::SiteId site);

}  // namespace loopscope::runtime::fast
