#include "teach/timeline/tracks.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <unordered_map>

#include "base/text.h"
#include "teach/timeline/page_tracks.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using trace::EventKind;
using trace::JobId;
using trace::Phase;

// Fills the rows of one thread. A span stays open, to the end of the run, until an event closes it.
class TrackBuilder {
 public:
  TrackBuilder(Track& track, EventIndex last) : track_(&track), last_(last) {}

  void push(SpanKind kind, std::uint32_t about, EventIndex now) {
    if (depth_ == track_->flame.size()) track_->flame.emplace_back();
    track_->flame[depth_++].push_back({now, last_, about, kind});
  }

  // A job and its own callback are one span, as they are one card.
  void call(const trace::Trace& trace, trace::FrameId id, EventIndex now) {
    if (isInside(SpanKind::Job) && !isInCallback_) {
      const JobId job = track_->flame[depth_ - 1].back().job();
      isInCallback_ = trace.frames[id].job == job || trace.jobs[job].frame == id;
      if (isInCallback_) return;
    }
    push(SpanKind::Call, id, now);
  }

  void pop(SpanKind kind, EventIndex now) {
    if (isInside(kind)) {
      closeDownTo(depth_ - 1, now);
    } else if (kind == SpanKind::Call) {
      isInCallback_ = false;
    }
  }

  void closeDownTo(std::size_t depth, EventIndex now) {
    while (depth_ > depth) track_->flame[--depth_].back().end = now;
  }

  void wait(SpanKind kind, JobId job, EventIndex now) {
    const auto [entry, isNew] = rowOf_.try_emplace(job);
    if (isNew) {
      entry->second = takeFreeRow();
    } else {
      track_->waiting[entry->second].back().end = now;
    }
    track_->waiting[entry->second].push_back({now, last_, job, kind});
  }

  void stopWaiting(JobId job, EventIndex now, bool isCancelled = false) {
    const auto entry = rowOf_.extract(job);
    if (!entry) return;
    Span& wait = track_->waiting[entry.mapped()].back();
    wait.end = now;
    wait.isCancelled = isCancelled;
    freeRows_.push(entry.mapped());
  }

  void end(EventIndex now) {
    closeDownTo(0, now);
    while (!rowOf_.empty()) stopWaiting(rowOf_.begin()->first, now);
  }

 private:
  bool isInside(SpanKind kind) const { return depth_ > 0 && track_->flame[depth_ - 1].back().kind == kind; }

  std::size_t takeFreeRow() {
    if (freeRows_.empty()) {
      track_->waiting.emplace_back();
      return track_->waiting.size() - 1;
    }
    const std::size_t row = freeRows_.top();
    freeRows_.pop();
    return row;
  }

  Track* track_;
  EventIndex last_;
  std::size_t depth_ = 0;
  bool isInCallback_ = false;
  std::unordered_map<JobId, std::size_t> rowOf_;
  std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> freeRows_;
};

void addJobEvent(const trace::Event& event, const trace::Job& job, EventIndex now, TrackBuilder& thread) {
  if (job.kind == trace::JobKind::Listener) return;
  if (event.kind == EventKind::Wait) return thread.wait(SpanKind::Waiting, event.job(), now);
  if (event.kind == EventKind::Enqueue) return thread.wait(SpanKind::Queued, event.job(), now);
  if (event.kind == EventKind::Finish) return thread.pop(SpanKind::Job, now);
  // A reaction is only ever replaced: see JobHistory::successor.
  thread.stopWaiting(event.job(), now, event.is(EventKind::Cancel) && job.kind != trace::JobKind::Reaction);
  if (event.kind == EventKind::Start) thread.push(SpanKind::Job, event.job(), now);
}

void addPhase(Phase phase, EventIndex now, TrackBuilder& thread) {
  thread.pop(SpanKind::Render, now);
  if (phase == Phase::Style || phase == Phase::Layout || phase == Phase::Paint) {
    thread.push(SpanKind::Render, static_cast<std::uint32_t>(phase), now);
  }
}

// Frames that are dropped one after another, with no task starting between them, are one freeze.
void addDropped(Row& frames, std::uint32_t count, EventIndex now, EventIndex taskStart) {
  if (frames.empty() || frames.back().kind != SpanKind::Dropped || frames.back().end < taskStart) {
    frames.push_back({now, now, 0, SpanKind::Dropped});
  }
  frames.back().end = now;
  frames.back().dropMore(count);
}

void leavePool(std::vector<Row>& pool, JobId job, EventIndex now) {
  for (Row& row : pool) {
    if (!row.empty() && row.back().job() == job) row.back().end = std::min(row.back().end, now);
  }
}

// `jobs` is the top row of a flame.
Row findLongTasks(const trace::Trace& trace, const Row& jobs) {
  Row tasks;
  const auto timeOf = [&](EventIndex event) { return trace.events[event].time; };
  const auto dropIfShort = [&] {
    if (!tasks.empty() && timeOf(tasks.back().end) - timeOf(tasks.back().begin) <= kLongTaskMs)
      tasks.pop_back();
  };
  for (const Span& span : jobs) {
    const bool continues = span.kind == SpanKind::Job && runsAsMicrotask(trace.jobs[span.job()]) &&
                           !tasks.empty() && timeOf(span.begin) - timeOf(tasks.back().end) < kNoticeableMs;
    if (continues) {
      tasks.back().end = span.end;
    } else {
      dropIfShort();
      tasks.emplace_back(span.begin, span.end, span.job(), SpanKind::LongTask);
    }
  }
  dropIfShort();
  return tasks;
}

}  // namespace

Tracks::Tracks(const trace::Trace& trace)
    : threads(std::max<std::size_t>(trace.threads.size(), 1)), pool(trace.setup.poolSize) {
  const auto last = static_cast<EventIndex>(trace.events.size() - 1);
  std::vector<TrackBuilder> builders;
  for (Track& track : threads) builders.emplace_back(track, last);
  EventIndex taskStart = 0;

  for (EventIndex now = 0; now <= last; ++now) {
    const trace::Event& event = trace.events[now];
    TrackBuilder& thread = builders[event.thread];
    switch (event.kind) {
      case EventKind::Call:
      case EventKind::Resume: thread.call(trace, event.frame(), now); break;
      case EventKind::Return:
      case EventKind::Suspend: thread.pop(SpanKind::Call, now); break;
      case EventKind::Wait:
      case EventKind::Enqueue:
      case EventKind::Start:
      case EventKind::Finish:
      case EventKind::Cancel: {
        const trace::Job& job = trace.jobs[event.job()];
        addJobEvent(event, job, now, builders[job.thread]);
        if (job.kind == trace::JobKind::PoolWork) leavePool(pool, event.job(), now);
        if (job.kind == trace::JobKind::Input && event.kind == EventKind::Enqueue) {
          inputs.push_back({now, now, event.job(), SpanKind::Input});
        }
        if (event.kind == EventKind::Start && event.thread == 0 && !isMicro(job.queue)) taskStart = now;
        break;
      }
      case EventKind::PoolTake:
        if (event.poolThread() < pool.size())
          pool[event.poolThread()].push_back({now, last, event.job(), SpanKind::Pooled});
        break;
      case EventKind::Phase: addPhase(event.phase(), now, thread); break;
      case EventKind::ThreadEnd: thread.end(now); break;
      case EventKind::Paint: frames.push_back({now, now, event.paint(), SpanKind::Painted}); break;
      case EventKind::FramesDropped: addDropped(frames, event.count(), now, taskStart); break;
      case EventKind::Log:
        threads[event.thread].printed.push_back({now, now, event.text(), SpanKind::Printed});
        break;
      default: break;
    }
  }
  addPageTracks(trace, *this);
  while (!pool.empty() && pool.back().empty()) pool.pop_back();
  for (Track& track : threads) {
    if (!track.flame.empty()) track.longTasks = findLongTasks(trace, track.flame.front());
  }
}

std::string labelOf(const trace::Trace& trace, const Span& span, const Catalogue& words) {
  switch (span.kind) {
    case SpanKind::Motion: return std::string(trace.text(trace.motions[span.motion()].label));
    case SpanKind::InputDelay:
    case SpanKind::Processing:
    case SpanKind::PaintDelay: return words.text(text::concat("timeline.", enums::name(span.kind)));
    case SpanKind::Forced:
    case SpanKind::Call: return std::string(trace.text(trace.frames[span.frame()].name));
    case SpanKind::Render: return words.text(text::concat("timeline.", enums::name(span.phase())));
    case SpanKind::Painted: return words.text("timeline.painted");
    case SpanKind::Dropped: return words.text("timeline.dropped", {{"count", span.framesDropped()}});
    case SpanKind::Idle: return words.text("timeline.idle");
    case SpanKind::Printed: return excerpt(trace.text(span.text()));
    default: return trace.label(span.job());
  }
}

}  // namespace loopscope::teach
