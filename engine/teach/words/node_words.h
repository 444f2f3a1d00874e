// What the picture, the text view and the narration say of a server's requests and of streams.
#pragma once

#include <string>
#include <vector>

#include "teach/words/card_names.h"
#include "teach/words/catalogue.h"
#include "trace/replay.h"

namespace loopscope::teach {

// So far. Together they are the request's latency.
struct RequestTimes {
  double waitingMs = 0;
  double handledMs = 0;

  double total() const { return waitingMs + handledMs; }
};

RequestTimes timesOf(const trace::Request& request, trace::RequestStage stage, double now);

// Those that there are at that step, oldest first.
std::vector<trace::RequestId> sentRequests(const trace::State& state);
std::vector<trace::StreamId> madeStreams(const trace::State& state);

// The request whose work that job is, by the jobs that led to it, or 0.
trace::RequestId requestServedBy(const trace::Trace& trace, trace::JobId id);

class NodeWording {
 public:
  NodeWording(const trace::Trace& trace, const Catalogue& words) : trace_(&trace), words_(&words) {}

  // "waiting in the kernel", or the response: "200 OK · done".
  std::string stage(trace::RequestId id, trace::RequestStage stage) const;

  // "Transform (in), line 3"
  std::string stream(trace::StreamId id) const;
  // "6 of 16 bytes"
  Translated level(trace::StreamId id, const trace::StreamLevel& level) const;
  std::string state(trace::StreamId id, const trace::StreamLevel& level) const;

  // "timer", "server"
  std::string kindOfHandle(trace::JobId id) const;
  // With the last that there was, if any.
  std::string nothingAlive(const trace::State& state, const CardNames& names) const;

 private:
  const trace::Trace* trace_;
  const Catalogue* words_;
};

}  // namespace loopscope::teach
