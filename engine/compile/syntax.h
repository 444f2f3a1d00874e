#pragma once

// A unit's tree and scopes, which are kept for code that turns out to be hot.

#include <cstdint>
#include <string_view>

#include "compile/analyze/scopes.h"
#include "compile/ast.h"

namespace loopscope::compile {

struct Syntax {
  explicit Syntax(std::string_view json) : tree(json) {}

  /// Of one of this unit's sites.
  [[nodiscard]] const ScopeInfo& scopeOf(const Site& site) const {
    return analysis.scopes[analysis.scopes.size() - 1 - (analysis.scopes.back().id - site.scope)];
  }

  Tree tree;
  Analysis analysis;
};

/// Null if the site's unit has not kept it.
inline const Syntax* syntaxOf(const Tables& tables, const Site& site) {
  return tables.units[tables.functions[site.function].unit].syntax.get();
}

/// Only while syntaxOf() is not null.
inline Node nodeOf(const Site& site) {
  return Node(site.node);
}

inline constexpr double kTicksPerMs = 4e6;

/// What one run of a statement or loop site costs in V8 once it is hot, without the functions that it calls.
std::uint32_t hotTicksOf(const Tables& tables, SiteId id);

}  // namespace loopscope::compile
