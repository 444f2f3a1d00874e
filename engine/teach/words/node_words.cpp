#include "teach/words/node_words.h"

#include <algorithm>

#include "base/text.h"
#include "teach/words/wording.h"

namespace loopscope::teach {

using trace::RequestStage;

RequestTimes timesOf(const trace::Request& request, RequestStage stage, double now) {
  if (stage == RequestStage::Waiting) return {std::max(now - request.sent, 0.0), 0};
  const double end = stage == RequestStage::Handled ? now : request.ended;
  return {request.handled - request.sent, std::max(end - request.handled, 0.0)};
}

std::vector<trace::RequestId> sentRequests(const trace::State& state) {
  std::vector<trace::RequestId> ids;
  for (trace::RequestId id = 1; id < state.requests.size(); ++id) {
    if (state.requests[id] != RequestStage::Unsent) ids.push_back(id);
  }
  return ids;
}

std::vector<trace::StreamId> madeStreams(const trace::State& state) {
  std::vector<trace::StreamId> ids;
  for (trace::StreamId id = 1; id < state.streams.size(); ++id) {
    if (state.streams[id].state != trace::StreamState::Unmade) ids.push_back(id);
  }
  return ids;
}

// A socket's job is the kernel's doing, whichever job began to watch that socket.
trace::RequestId requestServedBy(const trace::Trace& trace, trace::JobId id) {
  while (id != 0 && trace.jobs[id].kind != trace::JobKind::Socket) id = trace.jobs[id].cause;
  return trace.jobs[id].request;
}

std::string NodeWording::stage(trace::RequestId id, RequestStage stage) const {
  if (stage != RequestStage::Answered) return words_->text(text::concat("node.request.", enums::name(stage)));
  const trace::Request& request = trace_->requests[id];
  const bool hasBoth = request.status != 0 && request.body != 0;
  return text::concat(trace_->text(request.status), hasBoth ? " · " : "",
                      excerpt(trace_->text(request.body)));
}

std::string NodeWording::stream(trace::StreamId id) const {
  const trace::Stream& row = trace_->streams[id];
  const Wording name(*trace_, *words_);
  const std::string side = words_->text(row.isWritable != 0 ? "node.stream.writable" : "node.stream.readable",
                                        {name.text("name", row.name)});
  return row.site == 0
             ? side
             : words_->text("word.list.next", {{"first", Translated{side}}, name.place("second", row.site)});
}

Translated NodeWording::level(trace::StreamId id, const trace::StreamLevel& level) const {
  return words_->phrase(trace_->streams[id].countsObjects != 0 ? "node.stream.objects" : "node.stream.bytes",
                        {{"length", level.length}, {"mark", level.mark}});
}

std::string NodeWording::state(trace::StreamId id, const trace::StreamLevel& level) const {
  const bool isHeldBack =
      level.state == trace::StreamState::Paused && level.length >= level.mark && level.length > 0;
  if (isHeldBack) return words_->text("node.stream.heldBack");
  if (level.state == trace::StreamState::Open && trace_->streams[id].isWritable == 0)
    return words_->text("node.stream.notFlowing");
  return words_->text(text::concat("node.stream.", enums::name(level.state)));
}

std::string NodeWording::kindOfHandle(trace::JobId id) const {
  const trace::Job& job = trace_->jobs[id];
  const std::string byChore = text::concat("node.handle.", enums::name(job.chore));
  return words_->text(
      Catalogue::english().has(byChore) ? byChore : text::concat("node.handle.", enums::name(job.kind)));
}

std::string NodeWording::nothingAlive(const trace::State& state, const CardNames& names) const {
  if (state.lastGone == 0) return words_->text("node.alive.nothing");
  return words_->text("node.alive.nothingNow", {{"name", names.waiting(state.lastGone, *words_).title}});
}

}  // namespace loopscope::teach
