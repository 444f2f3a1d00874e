#include "teach/export/step_json.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <span>
#include <vector>

#include "base/json.h"
#include "teach/narration/narration.h"
#include "teach/narration/outcome_notice.h"
#include "teach/words/core_users.h"
#include "teach/words/node_words.h"
#include "teach/words/shared_words.h"
#include "teach/words/wording.h"
#include "trace/alive.h"
#include "trace/quiet.h"

namespace loopscope::teach {
namespace {

using trace::Queue;

// Sums of small costs would otherwise print as 0.30000000000000004.
double toNanoseconds(double ms) {
  return std::round(ms * 1e6) / 1e6;
}

void writePlace(json::Writer& out, const trace::Trace& trace, trace::RangeId id) {
  const trace::Range& range = trace.ranges[id];
  if (id == 0) {
    out.key("line").null();
    return;
  }
  out.field("line", range.line).field("column", range.column);
  out.field("file", trace.text(trace.files[range.file].name));
  out.field("range", std::array{range.begin, range.end});
}

class StepWriter {
 public:
  StepWriter(const trace::Replay& replay, std::size_t listLimit)
      : replay_(replay), trace_(replay.trace()), limit_(std::max<std::size_t>(listLimit, 2)) {}

  std::string write(const Catalogue& words) {
    const trace::Event& event = replay_.event();
    out_.beginObject().field("step", replay_.step()).field("time", toNanoseconds(event.time));
    out_.field("thread", threadName(event.thread));
    writePlace(out_, trace_, replay_.position());
    thread(event.thread);
    variables("globals", replay_.globals(event.thread));
    leftOut("globalsLeftOut", replay_.globalsLeftOut(event.thread));
    otherThreads(event.thread);
    sharedState();
    if (event.kind == trace::EventKind::Log) {
      const bool isUncaught = event.level() == trace::LogLevel::Uncaught;
      out_.field(isUncaught ? "error" : "log", trace_.text(event.text()));
      out_.field("level", event.level());
    }
    if (event.noteRole() == trace::NoteRole::ProcessEvent) {
      out_.field("emits", trace_.text(event.noteDetail()));
    }
    if (event.kind == trace::EventKind::End) out_.field("ending", trace_.outcome.ending);
    return out_.field("say", narrate(replay_, words)).endObject().text();
  }

 private:
  std::string_view threadName(std::size_t id) const {
    return id < trace_.threads.size() ? trace_.text(trace_.threads[id].name) : "main";
  }

  void thread(trace::ThreadId id) {
    const trace::ThreadState& state = replay_.state().threads[id];
    out_.field("phase", state.phase);
    stack(state.stack);
    out_.key("running");
    if (state.running.empty()) {
      out_.null();
    } else {
      const trace::JobId job = state.running.back();
      out_.beginObject().field("id", job).field("queue", enums::name(trace_.jobs[job].queue));
      out_.field("label", trace_.label(job)).endObject();
    }
    out_.key("queues").beginObject();
    for (std::size_t index = 0; index < trace::kQueueCount; ++index) {
      const auto which = static_cast<Queue>(index);
      const bool isAlwaysListed = which == Queue::Microtask || which == Queue::Timer;
      if (isAlwaysListed || !state.queue(which).empty()) jobs(enums::name(which), state.queue(which), false);
    }
    out_.endObject();
    jobs("waiting", state.waiting, true);
    counts(state);
    if (state.blockedBy != 0) out_.field("blockedBy", trace_.accesses[state.blockedBy].operation);
  }

  // A deep stack keeps both of its ends.
  void stack(const std::vector<trace::StackEntry>& entries) {
    out_.key("stack").beginArray();
    for (std::size_t depth = 0; depth < entries.size(); ++depth) {
      if (depth == limit_ / 2 && entries.size() > limit_) depth += entries.size() - limit_;
      const trace::Frame& frame = trace_.frames[entries[depth].frame];
      const trace::RangeId position = entries[depth].position;
      out_.beginObject().field("name", frame.isAnonymous != 0 ? "(anonymous)" : trace_.text(frame.name));
      out_.field("kind", frame.kind);
      const trace::RangeId callSite = depth == 0 ? 0 : entries[depth - 1].position;
      line(position != 0 ? position : frame.body != 0 ? frame.body : callSite);
      if (frame.isAnonymous != 0) out_.field("label", trace_.text(frame.name));
      if (frame.role == trace::ApiRole::CallsBack) out_.field("callsBack", true);
      if (frame.library != 0) out_.field("library", trace_.text(frame.library));
      if (frame.job != 0) out_.field("job", frame.job);
      variables("variables", replay_.variables(entries[depth].frame));
      leftOut("variablesLeftOut", replay_.variablesLeftOut(entries[depth].frame));
      out_.endObject();
    }
    out_.endArray();
  }

  void line(trace::RangeId range) {
    out_.key("line");
    range == 0 ? out_.null() : out_.value(trace_.ranges[range].line);
  }

  void variables(std::string_view key, const std::vector<trace::VariableState>& states) {
    if (states.empty()) return;
    out_.key(key).beginArray();
    for (const trace::VariableState& state : states) {
      const trace::Variable& variable = trace_.variables[state.variable];
      out_.beginObject().field("name", trace_.text(variable.name)).key("value");
      state.preview == 0 ? out_.null() : out_.value(trace_.text(state.preview));
      out_.field("group", variable.group);
      if (state.justChanged) out_.field("changed", true);
      out_.endObject();
    }
    out_.endArray();
  }

  void leftOut(std::string_view key, trace::VariablesLeftOut omitted) {
    if (omitted.why == trace::Omission::None) return;
    out_.key(key).beginObject().field("why", enums::name(omitted.why));
    if (!omitted.isAll()) out_.field("count", omitted.count);
    out_.endObject();
  }

  void jobs(std::string_view key, const std::deque<trace::JobId>& ids, bool withDue) {
    out_.key(key).beginArray();
    for (std::size_t i = 0; i < std::min(ids.size(), limit_); ++i) {
      const trace::Job& job = trace_.jobs[ids[i]];
      out_.beginObject().field("id", ids[i]).field("label", trace_.label(ids[i]));
      line(job.site != 0 ? job.site : job.body);
      if (job.chore != trace::Chore::None) out_.field("own", true);
      if (withDue && trace::countsDown(job)) out_.field("due", toNanoseconds(job.due));
      out_.endObject();
    }
    out_.endArray();
  }

  void counts(const trace::ThreadState& state) {
    std::vector<std::pair<std::string_view, std::size_t>> lengths{{"stack", state.stack.size()},
                                                                  {"waiting", state.waiting.size()}};
    for (std::size_t index = 0; index < trace::kQueueCount; ++index) {
      lengths.emplace_back(enums::name(static_cast<Queue>(index)), state.queues[index].size());
    }
    std::erase_if(lengths, [&](const auto& length) { return length.second <= limit_; });
    if (lengths.empty()) return;
    out_.key("counts").beginObject();
    for (const auto& [name, length] : lengths) out_.field(name, length);
    out_.endObject();
  }

  void otherThreads(trace::ThreadId current) {
    const auto& threads = replay_.state().threads;
    if (threads.size() < 2) return;
    out_.key("threads").beginArray();
    for (std::size_t id = 0; id < threads.size(); ++id) {
      const bool isAlive = id == 0 || (threads[id].started && !threads[id].ended);
      if (id == current || !isAlive) continue;
      out_.beginObject().field("thread", threadName(id));
      thread(static_cast<trace::ThreadId>(id));
      out_.endObject();
    }
    out_.endArray();
  }

  void cells(const trace::State& state) {
    if (state.cells.size() < 2) return;
    const SharedWording name(trace_, Catalogue::english());
    out_.key("cells").beginArray();
    for (trace::CellId id = 1; id < std::min(state.cells.size(), limit_ + 1); ++id) {
      const trace::CellState& cell = state.cells[id];
      if (cell.latest == 0) continue;
      const trace::Cell& row = trace_.cells[id];
      out_.beginObject().field("buffer", row.buffer).field("index", row.offset / sizeOf(row.type));
      out_.field("value", name.value(id, trace_.accesses[cell.latest].after));
      if (cell.lastRead != 0) out_.field("readBy", threadName(trace_.accesses[cell.lastRead].thread));
      if (cell.lastWrite != 0) out_.field("writtenBy", threadName(trace_.accesses[cell.lastWrite].thread));
      out_.field("losses", trace_.accesses[cell.lastWrite].count).endObject();
    }
    out_.endArray();
  }

  // Of the requests and the streams, the latest.
  void nodeState(const trace::State& state) {
    const NodeWording name(trace_, Catalogue::english());
    const auto latest = [&](const auto& ids) { return std::span(ids).last(std::min(ids.size(), limit_)); };
    if (const std::vector<trace::RequestId> sent = sentRequests(state); !sent.empty()) {
      out_.key("requests").beginArray();
      for (const trace::RequestId id : latest(sent)) {
        const trace::Request& request = trace_.requests[id];
        const RequestTimes times = timesOf(request, state.requests[id], replay_.event().time);
        out_.beginObject()
            .field("id", id)
            .field("label", trace_.text(request.label))
            .field("stage", state.requests[id]);
        out_.field("waited", toNanoseconds(times.waitingMs)).field("latency", toNanoseconds(times.total()));
        if (state.requests[id] == trace::RequestStage::Answered)
          out_.field("status", trace_.text(request.status)).field("body", trace_.text(request.body));
        out_.endObject();
      }
      out_.endArray();
    }
    if (const std::vector<trace::StreamId> made = madeStreams(state); !made.empty()) {
      out_.key("streams").beginArray();
      for (const trace::StreamId id : latest(made)) {
        const trace::StreamLevel& level = state.streams[id];
        out_.beginObject().field("id", id).field("label", name.stream(id)).field("length", level.length);
        out_.field("highWaterMark", level.mark).field("state", level.state).endObject();
      }
      out_.endArray();
    }
    out_.key("alive").beginArray();
    for (const trace::JobId id : trace::handlesAndRequests(trace_, state, limit_)) {
      if (trace::keepsAlive(trace_, state, id))
        out_.beginObject().field("id", id).field("label", trace_.label(id)).endObject();
    }
    out_.endArray();
  }

  void sharedState() {
    const trace::State& state = replay_.state();
    if (std::any_of(state.pool.begin(), state.pool.end(), [](trace::JobId id) { return id != 0; })) {
      out_.key("pool").beginArray();
      for (const trace::JobId id : state.pool) {
        id == 0 ? out_.null()
                : out_.beginObject().field("id", id).field("label", trace_.label(id)).endObject();
      }
      out_.endArray();
    }
    if (!state.locks.empty()) {
      out_.key("locks").beginArray();
      for (std::size_t i = 0; i < std::min(state.locks.size(), limit_); ++i) {
        const trace::LockState& lock = state.locks[i];
        out_.beginObject().field("id", lock.job).field("name", trace_.text(lock.name));
        out_.field("shared", lock.isShared).field("held", lock.isHeld).endObject();
      }
      out_.endArray();
    }
    cells(state);
    if (trace_.setup.host == trace::Host::Node) nodeState(state);
    if (!state.ready.empty())
      out_.field("readyQueue", coreUsersOf(trace_, state, Catalogue::english()).ready);
    if (trace_.setup.hasPage != 0) page(state);
  }

  void page(const trace::State& state) {
    out_.key("page").beginObject().field("unpaintedChanges", state.unpaintedChanges);
    out_.field("framesDropped", state.framesDropped);
    if (state.isTabHidden) out_.field("hidden", true);
    if (!state.motions.empty()) {
      out_.key("compositor").beginArray();
      for (const trace::MotionId id : state.motions) out_.value(trace_.text(trace_.motions[id].label));
      out_.endArray();
    }
    if (state.lastInteraction != 0) {
      const trace::Interaction& last = trace_.interactions[state.lastInteraction];
      out_.key("interaction").beginObject().field("type", trace_.text(trace_.jobs[last.job].api));
      out_.field("inputDelay", toNanoseconds(last.inputDelay()));
      out_.field("processing", toNanoseconds(last.processing()));
      out_.field("paintDelay", toNanoseconds(last.paintDelay())).endObject();
    }
    out_.endObject();
  }

  const trace::Replay& replay_;
  const trace::Trace& trace_;
  std::size_t limit_;
  json::Writer out_;
};

}  // namespace

std::string stepJson(const trace::Replay& replay, const Catalogue& words, std::size_t listLimit) {
  return StepWriter(replay, listLimit).write(words);
}

std::string outcomeJson(const trace::Trace& trace, const Catalogue& words) {
  const trace::Outcome& outcome = trace.outcome;
  const OutcomeNotice notice = outcomeNotice(trace, words);
  json::Writer out;
  out.beginObject().field("ending", outcome.ending);
  out.field("status", trace::exitStatus(outcome)).field("say", notice.say);
  out.field("message", trace.text(outcome.message));
  writePlace(out, trace, notice.range);
  out.field("loadFailed", trace::hasLoadFailure(outcome)).field("wantsBrowser", outcome.wantsBrowser != 0);
  out.field("wantsNode", outcome.wantsNode != 0).field("ranAsModule", outcome.ranAsModule != 0);
  return out.endObject().text();
}

}  // namespace loopscope::teach
