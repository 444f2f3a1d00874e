// The sentences for Node's own callbacks, a server's requests, streams, and what keeps the process alive.
#include <algorithm>

#include "base/text.h"
#include "teach/narration/narrator.h"
#include "teach/words/node_words.h"
#include "trace/alive.h"

namespace loopscope::teach {

using trace::RequestStage;

std::string Narrator::chore() const {
  const trace::Job& job = trace_.jobs[event_.job()];
  std::string key = text::concat("chore.", enums::name(job.chore), '.', enums::name(event_.kind));
  if (job.chore == trace::Chore::None || !Catalogue::english().has(key)) return {};
  if (!thread_.running.empty() && Catalogue::english().has(key + "Busy")) key += "Busy";
  return sayOfJob(key);
}

std::string Narrator::reference() const {
  const bool isReferenced = trace::isReferenced(trace_, replay_.state(), event_.job());
  return sayOfJob(isReferenced ? "node.alive.ref" : "node.alive.unref");
}

std::string Narrator::nothingAlive() const {
  const trace::State& state = replay_.state();
  const std::string last =
      state.lastGone == 0 ? say("node.alive.none") : name_.about(state.lastGone, "node.alive.lastGone");
  const std::size_t unreferenced = trace::handlesAndRequests(trace_, state).size();
  return words_.join(last, unreferenced == 0 ? "" : say("node.alive.passedOver", {{"count", unreferenced}}));
}

std::string Narrator::request() const {
  const trace::Request& row = trace_.requests[event_.request()];
  const RequestStage stage = event_.requestStage();
  const RequestTimes times = timesOf(row, stage, event_.time);
  std::string key = text::concat("node.say.", enums::name(stage));
  if (stage == RequestStage::Waiting && row.script != 0 && !thread_.running.empty()) key += "Busy";
  if (stage == RequestStage::Handled && times.waitingMs >= 5 * kNoticeableMs) key += "Late";
  return say(key, {name_.text("request", row.label),
                   name_.duration("time", times.total()),
                   {"response", NodeWording(trace_, words_).stage(event_.request(), stage)}});
}

std::string Narrator::stream() const {
  const NodeWording name(trace_, words_);
  const trace::StreamLevel& level = replay_.state().streams[event_.stream()];
  const auto* key = level.state == trace::StreamState::Full      ? "node.say.full"
                    : level.state == trace::StreamState::Drained ? "node.say.drained"
                                                                 : "node.say.level";
  return say(key, {{"stream", Translated{name.stream(event_.stream())}},
                   {"level", name.level(event_.stream(), level)}});
}

bool Narrator::watchesSockets() const {
  return std::ranges::any_of(thread_.waiting,
                             [&](trace::JobId id) { return trace_.jobs[id].kind == trace::JobKind::Socket; });
}

}  // namespace loopscope::teach
