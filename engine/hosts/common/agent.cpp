#include "hosts/common/agent.h"

#include <utility>

#include "hosts/common/natives/natives.h"

namespace loopscope::hosts {
namespace {

runtime::RealmOptions realmOptions(Agent& agent, std::string bundle, Agent::NativeTables natives) {
  const Program& program = agent.program();
  runtime::RealmOptions options;
  options.bundle = std::move(bundle);
  options.natives = std::move(natives);
  options.natives.insert(options.natives.end(),
                         {eventNatives(), networkNatives(), outcomeNatives(), surfaceNatives(), threadNatives()});
  options.host = &agent;
  options.seed = program.seed + agent.thread().id();
  options.costs = program.costs;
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

}  // namespace

Agent::Agent(AgentCluster& cluster, loop::Thread& thread, std::string bundle, NativeTables natives)
    : EventLoop(thread),
      cluster_(&cluster),
      network_(thread),
      realm_(thread, realmOptions(*this, std::move(bundle), std::move(natives))) {}

void Agent::receiveMessage(loop::PortId port, const std::string& payload) {
  realm_.call("receiveMessage", {static_cast<double>(port), payload});
}

}  // namespace loopscope::hosts
