#include "compile/tables.h"

#include <algorithm>

namespace loopscope::compile {

SiteId Tables::siteAt(FunctionId function, std::uint32_t emittedLine) const {
  const std::vector<SiteId>& lines = units[functions[function].unit].lineSites;
  return lines[std::clamp<std::size_t>(emittedLine, 1, lines.size()) - 1];
}

std::string_view Tables::sourceOf(FunctionId function) const {
  const Function& entry = functions[function];
  return std::string_view(units[entry.unit].source).substr(entry.firstByte, entry.byteCount);
}

}  // namespace loopscope::compile
