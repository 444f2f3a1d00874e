// A run as spans on tracks: what the timeline draws and the trace-event file lists.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "teach/history.h"
#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

using trace::kLongTaskMs;

enum class SpanKind : std::uint8_t {
  Job,
  Call,
  Render,   // Style, layout or paint.
  Waiting,  // A job, until it is ready.
  Queued,   // A job, from then until its turn.
  Pooled,   // A job, on a pool thread.
  Painted,
  Dropped,  // Frames.
  Input,
  Printed,
  Idle,
  LongTask,  // A task and its microtasks.
  Forced,    // Style or layout, out of turn.
  Motion,    // On the compositor.
  // The parts of an interaction.
  InputDelay,
  Processing,
  PaintDelay,
};

// An accessor that the kind does not have gives 0.
class Span {
 public:
  Span() = default;
  Span(EventIndex from, EventIndex to, std::uint32_t about, SpanKind what)
      : begin(from), end(to), kind(what), about_(about) {}

  EventIndex begin = 0;
  EventIndex end = 0;  // The same for what takes no time.
  SpanKind kind = SpanKind::Job;
  bool isCancelled = false;  // A wait that ended with no turn.

  trace::JobId job() const {
    using enum SpanKind;
    const bool isOfJob = kind == Job || kind == Waiting || kind == Queued || kind == Pooled || kind == Input;
    return isOfJob || kind == LongTask ? about_ : 0;
  }
  trace::FrameId frame() const { return kind == SpanKind::Forced ? about_ : aboutOf(SpanKind::Call); }
  trace::MotionId motion() const { return aboutOf(SpanKind::Motion); }
  trace::InteractionId interaction() const { return kind >= SpanKind::InputDelay ? about_ : 0; }
  trace::Phase phase() const { return static_cast<trace::Phase>(aboutOf(SpanKind::Render)); }
  trace::TextId text() const { return aboutOf(SpanKind::Printed); }
  std::uint32_t framesDropped() const { return aboutOf(SpanKind::Dropped); }
  void dropMore(std::uint32_t frames) { about_ += frames; }

 private:
  std::uint32_t aboutOf(SpanKind wanted) const { return kind == wanted ? about_ : 0; }

  std::uint32_t about_ = 0;
};

// In order of time, and never overlapping.
using Row = std::vector<Span>;

struct Track {
  std::vector<Row> flame;    // Jobs and rendering at the top, and what their callbacks call below them.
  std::vector<Row> waiting;  // A job keeps one row while it waits. Listeners are left out.
  Row printed;
  Row longTasks;
};

struct Tracks {
  explicit Tracks(const trace::Trace& trace);

  std::vector<Track> threads;
  std::vector<Row> pool;
  Row frames;  // Painted and dropped.
  Row inputs;
  Row forced;
  std::vector<Row> motions;
  std::vector<Row> interactions;
};

std::string labelOf(const trace::Trace& trace, const Span& span, const Catalogue& words);

}  // namespace loopscope::teach
