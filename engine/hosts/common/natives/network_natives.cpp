#include <algorithm>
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

// All the rules that match, merged. Later ones win, and each moves on to its next answer.
runtime::JsValue networkRule(duk_context* ctx, Agent& agent, std::string_view url) {
  const runtime::JsValue merged = runtime::JsValue::newRecord(ctx);
  for (const NetworkRule& rule : agent.program().network) {
    if (url.find(rule.url) == std::string_view::npos) continue;
    const std::size_t turn = agent.cluster().requestCounts[&rule]++;
    const auto next = [&](const auto& list) { return list[std::min(turn, list.size() - 1)]; };
    if (!rule.latencies.empty()) merged.set("latency", next(rule.latencies));
    const bool hasFailingStatus = !rule.statuses.empty() && next(rule.statuses) == NetworkRule::kFails;
    if (!rule.statuses.empty() && !hasFailingStatus) merged.set("status", next(rule.statuses));
    if (rule.fails || hasFailingStatus) merged.set("fails", true);
    if (rule.chunks) merged.set("chunks", *rule.chunks).set("chunkGap", rule.chunkGap);
    if (rule.echoes) merged.set("echoes", true);
  }
  return merged;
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
