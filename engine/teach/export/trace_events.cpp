// The format is that of the document "Trace Event Format", which the Chromium project keeps.
#include "teach/export/trace_events.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/json.h"
#include "base/text.h"
#include "teach/timeline/tracks.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

constexpr double kMicrosecondsPerMs = 1000;
constexpr double kNanosecondsPerMs = 1e6;

// The virtual clock stands still between statements, but viewers nest spans by time alone. So each event
// is put at least a nanosecond after the one before.
std::vector<double> distinctTimes(const trace::Trace& trace) {
  std::vector<double> times;
  times.reserve(trace.events.size());
  double nanoseconds = -1;
  for (const trace::Event& event : trace.events) {
    nanoseconds = std::max(nanoseconds + 1, std::round(event.time * kNanosecondsPerMs));
    times.push_back(nanoseconds);
  }
  return times;
}

class EventWriter {
 public:
  explicit EventWriter(const trace::Trace& trace) : trace_(trace), times_(distinctTimes(trace)) {}

  std::string write() {
    const Tracks tracks(trace_);
    metadata("process_name", trace_.setup.host == trace::Host::Node ? "Node" : "Browser");
    for (std::size_t id = 0; id < tracks.threads.size(); ++id) {
      beginThread(id < trace_.threads.size() ? trace_.text(trace_.threads[id].name) : "main");
      for (const Row& row : tracks.threads[id].flame) spans(row);
      for (const Row& row : tracks.threads[id].waiting) spans(row);
      spans(tracks.threads[id].printed);
    }
    for (std::size_t slot = 0; slot < tracks.pool.size(); ++slot)
      ownTrack(text::concat("pool ", slot + 1), tracks.pool[slot]);
    ownTrack("frames", tracks.frames);
    ownTrack("input", tracks.inputs);
    for (const Row& row : tracks.interactions) ownTrack("interactions", row);
    for (const Row& row : tracks.motions) ownTrack("compositor", row);
    text_.pop_back();
    return text::concat(R"({"displayTimeUnit":"ms","traceEvents":[)", text_, "]}");
  }

 private:
  static double microseconds(double nanoseconds) {
    return nanoseconds / (kNanosecondsPerMs / kMicrosecondsPerMs);
  }

  // Each event is written by itself, because a tree of a million would take several times their text.
  json::Writer begin(std::string_view name, std::string_view phase) const {
    json::Writer out;
    out.beginObject().field("name", name).field("ph", phase).field("pid", 1).field("tid", thread_);
    return out;
  }

  void finish(json::Writer& out) { text_.append(out.endObject().text()).push_back(','); }

  void metadata(std::string_view kind, std::string_view name) {
    json::Writer out = begin(kind, "M");
    finish(out.key("args").beginObject().field("name", name).endObject());
  }

  void beginThread(std::string_view name) {
    ++thread_;
    metadata("thread_name", name);
  }

  void ownTrack(std::string_view name, const Row& row) {
    if (row.empty()) return;
    beginThread(name);
    spans(row);
  }

  std::string_view categoryOf(const Span& span) const {
    switch (span.kind) {
      case SpanKind::Job: return isMicro(trace_.jobs[span.job()].queue) ? "microtask" : "task";
      case SpanKind::Call: return "call";
      case SpanKind::Waiting: return "waiting";
      case SpanKind::Queued: return "queued";
      case SpanKind::Pooled: return "pool";
      case SpanKind::InputDelay:
      case SpanKind::Processing:
      case SpanKind::PaintDelay: return "interaction";
      case SpanKind::Motion: return "animation";
      case SpanKind::Input: return "input";
      case SpanKind::Printed: return "console";
      default: return "frame";
    }
  }

  void spans(const Row& row) {
    for (const Span& span : row) {
      const std::string label = labelOf(trace_, span, Catalogue::english());
      if (span.kind == SpanKind::Waiting || span.kind == SpanKind::Queued) {
        wait(span, label);
      } else {
        slice(span, label);
      }
    }
  }

  void slice(const Span& span, std::string_view label) {
    const bool isInstant = span.begin == span.end;
    json::Writer out = begin(label, isInstant ? "i" : "X");
    out.field("cat", categoryOf(span)).field("ts", microseconds(times_[span.begin]));
    isInstant ? out.field("s", "t") : out.field("dur", microseconds(times_[span.end] - times_[span.begin]));
    out.key("args").beginObject().field("step", stepOf(trace_, span.begin));
    if (span.kind == SpanKind::Job) {
      const trace::Job& job = trace_.jobs[span.job()];
      out.field("job", span.job()).field("queue", enums::name(job.queue));
      if (job.cause != 0) out.field("cause", job.cause);
      if (job.site != 0) out.field("line", trace_.ranges[job.site].line);
    }
    finish(out.endObject());
  }

  // Waits overlap freely, so they are the format's asynchronous events. Those of one name share a track.
  void wait(const Span& span, std::string_view label) {
    for (const bool isBegin : {true, false}) {
      json::Writer out = begin(categoryOf(span), isBegin ? "b" : "e");
      out.field("cat", categoryOf(span)).field("id", span.job());
      out.field("ts", microseconds(times_[isBegin ? span.begin : span.end]));
      if (isBegin) out.key("args").beginObject().field("job", span.job()).field("label", label).endObject();
      finish(out);
    }
  }

  const trace::Trace& trace_;
  std::vector<double> times_;
  std::size_t thread_ = 0;
  std::string text_;
};

}  // namespace

std::string traceEventJson(const trace::Trace& trace) {
  return EventWriter(trace).write();
}

}  // namespace loopscope::teach
