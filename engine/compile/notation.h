#pragma once

// Chooses the parser. The one for TypeScript and JSX loads on demand, so JavaScript is tried first wherever
// the file's name allows.

#include <memory>
#include <string_view>

#include "compile/compile.h"
#include "compile/syntax.h"

namespace loopscope::compile {

struct Reading {
  std::shared_ptr<Syntax> syntax;  ///< Its root is a Program, or else the parser's error.
  bool hasTypesOrJsx = false;
  /// If JavaScript has another reading: the first type arguments, which that takes for comparisons.
  std::uint32_t typeArgumentsStart = 0;
  std::uint32_t typeArgumentsEnd = 0;
};

/// `goal` is the parser's word for it.
Reading readAnyNotation(std::string_view source, std::string_view goal, const Options& options,
                        const Parser& parser, const Tables& tables);

}  // namespace loopscope::compile
