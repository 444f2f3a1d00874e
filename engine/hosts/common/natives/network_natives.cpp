#include <array>
#include <optional>
#include <string>
#include <utility>

#include "hosts/common/natives/natives.h"

namespace loopscope::hosts {
namespace {

using runtime::bind;

std::optional<std::string> readServedFile(Agent& agent, std::string_view urlPath) {
  const std::optional<std::string> path = resolvePath(urlPath);
  return path ? readFile(agent.program(), *path) : std::nullopt;
}

// All the rules that match, merged. Later ones win.
runtime::JsValue networkRule(duk_context* ctx, Agent& agent, std::string_view url) {
  NetworkRule merged;
  for (const NetworkRule& rule : agent.program().network) {
    if (url.find(rule.url) == std::string_view::npos) continue;
    if (rule.latency) merged.latency = rule.latency;
    if (rule.status) merged.status = rule.status;
    merged.fails = merged.fails || rule.fails;
  }
  return runtime::JsValue::newRecord(ctx)
      .set("fails", merged.fails)
      .set("latency", merged.latency)
      .set("status", merged.status);
}

trace::JobId answerAfter(Agent& agent, const trace::Job& job, double latency, loop::Action action) {
  return agent.network().answerAfter(job, latency, std::move(action));
}

void setObjectUrl(Agent& agent, const std::string& url, std::optional<std::string> entry) {
  auto& urls = agent.cluster().objectUrls;
  if (entry) {
    urls[url] = std::move(*entry);
  } else {
    urls.erase(url);
  }
}

std::optional<std::string> findObjectUrl(Agent& agent, const std::string& url) {
  const auto& urls = agent.cluster().objectUrls;
  const auto found = urls.find(url);
  return found == urls.end() ? std::nullopt : std::optional(found->second);
}

constexpr std::array kNatives{
    bind<readServedFile>("readServedFile"), bind<networkRule>("networkRule"),
    bind<answerAfter>("answerAfter"),       bind<setObjectUrl>("setObjectUrl"),
    bind<findObjectUrl>("findObjectUrl"),
};

}  // namespace

std::span<const runtime::Native> networkNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
