// Compiles programs for the tests of this folder.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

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

using Texts = std::vector<std::string>;

/// In the order of the source, which must be ASCII.
inline Texts textsOf(const Compiled& compiled, SiteKind kind) {
  std::vector<Site> sites = compiled.tables.sites;
  std::erase_if(sites, [&](const Site& site) { return site.kind != kind; });
  std::sort(sites.begin(), sites.end(),
            [](const Site& a, const Site& b) { return a.range.start < b.range.start; });
  Texts texts;
  for (const Site& site : sites) {
    texts.push_back(compiled.unit().source.substr(site.range.start, site.range.end - site.range.start));
  }
  return texts;
}

inline std::string repeated(std::string_view text, int count) {
  std::string whole;
  for (int index = 0; index < count; ++index) whole += text;
  return whole;
}

}  // namespace loopscope::compile
