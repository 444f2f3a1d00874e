#include "tutor/checks/measures.h"

#include <algorithm>
#include <set>

#include "teach/words/wording.h"

namespace loopscope::tutor {
namespace {

// A body is read in jobs of its own, which are no new requests.
bool isRequestJob(const trace::Trace& trace, const trace::Job& job) {
  const std::string_view api = trace.text(job.api);
  if (job.kind != trace::JobKind::Request || job.role != trace::JobRole::Plain) return false;
  if (api == "XMLHttpRequest") return !trace.text(job.detail).ends_with(" body");
  return api == "fetch" || api.starts_with("http");
}

trace::RangeId placeOfOwnCode(const trace::Trace& trace, const trace::Event& event) {
  if (event.is(trace::EventKind::Resume)) return event.resumesAt();
  if (event.is(trace::EventKind::Statement)) return event.range;
  const trace::Frame& frame = trace.frames[event.frame()];
  return event.is(trace::EventKind::Call) && frame.kind == trace::FrameKind::Function ? frame.body : 0;
}

}  // namespace

std::uint32_t stepShowing(const trace::Trace& trace, std::size_t event) {
  const auto after = std::ranges::upper_bound(trace.steps, event);
  return static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(after - trace.steps.begin() - 1, 0));
}

std::vector<MeasuredTask> measureTasks(const trace::Trace& trace) {
  std::vector<MeasuredTask> tasks;
  std::size_t depth = 0;
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    const trace::Event& event = trace.events[index];
    if (event.thread != 0) continue;
    if (event.is(trace::EventKind::Start) && depth++ == 0) {
      const bool continues = teach::runsAsMicrotask(trace.jobs[event.job()]) && !tasks.empty() &&
                             event.time - trace.events[tasks.back().end].time < teach::kNoticeableMs;
      if (!continues) tasks.push_back({.job = event.job(), .begin = index});
    }
    if (depth == 0) continue;
    tasks.back().end = index;
    if (tasks.back().place == 0) tasks.back().place = placeOfOwnCode(trace, event);
    if (event.is(trace::EventKind::Finish)) --depth;
  }
  return tasks;
}

std::vector<SentRequest> measureRequests(const trace::Trace& trace, std::string_view part) {
  using enum trace::EventKind;
  std::vector<SentRequest> requests;
  std::set<trace::JobId> inFlight;
  std::vector<trace::FrameId> lastCalls(trace.threads.size());
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    const trace::Event& event = trace.events[index];
    const trace::Job& job = trace.jobs[event.job()];
    if (event.is(Start, Cancel)) inFlight.erase(event.job());
    if (event.is(Call)) lastCalls[event.thread] = event.frame();
    // A synchronous request has no job.
    const bool blocks =
        event.is(Block) && trace.text(trace.frames[lastCalls[event.thread]].name).ends_with(".send");
    if (!blocks && !(event.is(Wait) && isRequestJob(trace, job))) continue;
    const trace::TextId label = blocks ? event.reason() : job.detail;
    if (trace.text(label).find(part) == std::string_view::npos) continue;
    if (blocks || inFlight.insert(event.job()).second)
      requests.push_back({index, inFlight.size() + (blocks ? 1 : 0), label});
  }
  return requests;
}

std::vector<std::size_t> findNotes(const trace::Trace& trace, std::string_view key,
                                   std::string_view otherKey) {
  std::vector<std::size_t> notes;
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    if (!trace.events[index].is(trace::EventKind::Note)) continue;
    const std::string_view own = trace.text(trace.events[index].noteKey());
    if (own == key || own == otherKey) notes.push_back(index);
  }
  return notes;
}

}  // namespace loopscope::tutor
