// Compiles programs for the tests of this folder.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "compile/compile.h"
#include "runtime/code/duktape_parser.h"

namespace loopscope::compile {

struct Compiled {
  Tables tables;
  std::variant<UnitId, Diagnostic> result;

  explicit Compiled(std::string_view source, const Options& options = {}) {
    static const Parser parser = runtime::duktapeParser();
    result = compile(source, options, parser, tables);
  }

  [[nodiscard]] bool succeeded() const { return std::holds_alternative<UnitId>(result); }
  [[nodiscard]] const Unit& unit() const { return tables.units[std::get<UnitId>(result)]; }
  [[nodiscard]] const Diagnostic& diagnostic() const { return std::get<Diagnostic>(result); }
};

inline std::string repeated(std::string_view text, int count) {
  std::string whole;
  for (int index = 0; index < count; ++index) whole += text;
  return whole;
}

}  // namespace loopscope::compile
