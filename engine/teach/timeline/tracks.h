// A run as spans on tracks: what the timeline draws and the trace-event file lists.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "teach/history.h"
#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

// Each comment gives the meaning of Span::subject.
enum class SpanKind : std::uint8_t {
  Job,      // job
  Call,     // frame
  Render,   // the Phase: style, layout or paint
  Waiting,  // job, until it is ready
  Queued,   // job, from then until its turn
  Pooled,   // job, on a pool thread
  Painted,  // paint
  Dropped,  // how many frames
  Input,    // job
  Printed,  // text
  Idle,     // -
};

struct Span {
  EventIndex begin = 0;
  EventIndex end = 0;  // The same for what takes no time.
  std::uint32_t subject = 0;
  SpanKind kind = SpanKind::Job;
};

// In order of time, and never overlapping.
using Row = std::vector<Span>;

struct Track {
  std::vector<Row> flame;    // Jobs and rendering at the top, and what their callbacks call below them.
  std::vector<Row> waiting;  // A job keeps one row while it waits. Listeners are left out.
  Row printed;
};

struct Tracks {
  explicit Tracks(const trace::Trace& trace);

  std::vector<Track> threads;
  std::vector<Row> pool;
  Row frames;  // Painted and dropped.
  Row inputs;
};

std::string labelOf(const trace::Trace& trace, const Span& span, const Catalogue& words);

}  // namespace loopscope::teach
