#include "hosts/common/agent.h"

#include <array>
#include <utility>

#include "hosts/common/natives/natives.h"
#include "program/own_folder.h"
#include "runtime/belief/believe.h"

namespace loopscope::hosts {
namespace {

// A word of a program, and the large bundle that it is then likely to need.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kNodeBundles{{
    {"stream", "node-streams.js"},
    {"Stream(", "node-streams.js"},
    {"process.std", "node-streams.js"},
    {"createServer(", "node-net.js"},
    {"fetch(", "node-fetch.js"},
    {"worker_threads", "node-threads.js"},
}};

// Loading a bundle takes many times as long as a short run, and a search for orders makes hundreds of those.
std::vector<std::string> preloadsFor(const Program& program, std::string_view bundle) {
  const auto mentions = [&](std::string_view word) { return program.code.find(word) != std::string::npos; };
  std::vector<std::string> preloads;
  if (bundle == "browser.js" && (!program.html.empty() || mentions("document.")))
    preloads.emplace_back("dom");
  if (mentions("Worker(")) preloads.emplace_back("workers");
  if (bundle == "node.js") {
    for (const auto& [word, pack] : kNodeBundles) {
      if (mentions(word)) preloads.emplace_back(pack);
    }
    if (mentions("express()"))
      preloads.insert(preloads.end(), {"node-net.js", "node-files.js", "node-zlib.js", "node-extras.js"});
  }
  if (mentions("SharedArrayBuffer(")) preloads.emplace_back("sharedMemory");
  return preloads;
}

runtime::RealmOptions realmOptions(Agent& agent, std::string bundle, Agent::NativeTables natives) {
  const Program& program = agent.program();
  runtime::RealmOptions options;
  options.preloads = preloadsFor(program, bundle);
  options.bundle = std::move(bundle);
  options.natives = std::move(natives);
  options.natives.insert(options.natives.end(), {eventNatives(), networkNatives(), outcomeNatives(),
                                                 surfaceNatives(), threadNatives()});
  options.host = &agent;
  options.scheduler = &agent.cluster().scheduler;
  options.seed = program.seed + agent.thread().id();
  options.costs = program.costs;
  if (!program.breakpoints.empty()) {
    options.hasBreakpoint = [&program](const std::string& file, std::uint32_t line) {
      return program.breakpoints.contains({file, line});
    };
  }
  const auto toolchain = options.bundle == "node.js" ? compile::Toolchain::Node : compile::Toolchain::Bundler;
  options.findModule = [&program, toolchain](std::string_view specifier,
                                             std::string_view importer) -> std::optional<runtime::Source> {
    // A bare name such as "lodash" is a package, even if a file happens to have that name.
    if (!specifier.starts_with('.') && !specifier.starts_with('/')) return std::nullopt;
    const std::optional<std::string> path = resolvePath(specifier, importer);
    std::optional<std::string> text = path ? readFile(program, *path) : std::nullopt;
    if (!text) return std::nullopt;
    runtime::Source source;
    source.name = withoutOwnFolder(program, *path);
    source.text = std::move(*text);
    source.toolchain = toolchain;
    return source;
  };
  return options;
}

}  // namespace

Agent::Agent(AgentCluster& cluster, loop::Thread& thread, std::string bundle, NativeTables natives)
    : EventLoop(thread),
      cluster_(&cluster),
      network_(thread),
      realm_(thread, realmOptions(*this, std::move(bundle), std::move(natives))) {
  if (!program().belief.empty()) runtime::believe(realm_, program().belief);
}

void Agent::receiveMessage(loop::PortId port, const std::string& payload) {
  realm_.call("receiveMessage", {static_cast<double>(port), payload});
}

}  // namespace loopscope::hosts
