#include "hosts/common/realm_options.h"

#include <utility>

#include "hosts/common/outcome_natives.h"

namespace loopscope::hosts {

runtime::RealmOptions realmOptions(const Program& program, std::string bundle,
                                   std::vector<std::span<const runtime::Native>> natives, void* host) {
  runtime::RealmOptions options;
  options.bundle = std::move(bundle);
  options.natives = std::move(natives);
  options.natives.push_back(outcomeNatives());
  options.host = host;
  options.seed = program.seed;
  for (const CallCost& cost : program.costs) options.costs.push_back({cost.function, cost.ms});
  if (!program.breakpoints.empty()) {
    options.hasBreakpoint = [&program](const std::string& file, std::uint32_t line) {
      return program.breakpoints.contains({file, line});
    };
  }
  options.findModule = [&program](std::string_view specifier,
                                  std::string_view importer) -> std::optional<runtime::Source> {
    // A bare name such as "lodash" is a package, even if a file happens to have that name.
    if (!specifier.starts_with('.') && !specifier.starts_with('/')) return std::nullopt;
    const std::optional<std::string> path = resolvePath(specifier, importer);
    std::optional<std::string> text = path ? readFile(program, *path) : std::nullopt;
    if (!text) return std::nullopt;
    runtime::Source source;
    source.name = *path;
    source.text = std::move(*text);
    return source;
  };
  return options;
}

}  // namespace loopscope::hosts
