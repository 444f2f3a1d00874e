// Chooses the sentence for one step. The sentences themselves are in strings/say.*.json.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "teach/words/catalogue.h"
#include "teach/words/wording.h"
#include "trace/replay.h"

namespace loopscope::teach {

class Narrator {
 public:
  Narrator(const trace::Replay& replay, const Catalogue& words);

  std::string sentence() const;

 private:
  // narrate_stack.cpp
  std::string statement() const;
  std::string call() const;
  std::string apiCall() const;
  std::string leave() const;
  std::string emptyStack() const;
  std::string suspend() const;
  std::string resume() const;
  std::string fold() const;
  std::string log() const;

  // narrate_jobs.cpp
  std::string wait() const;
  std::string setTimer() const;
  std::string enqueue() const;
  std::string enqueueMicrotask() const;
  std::string enqueueTimer() const;
  std::string start() const;
  std::string startMicrotask() const;
  std::string startTask() const;
  std::string finish() const;
  std::string cancel() const;
  Argument other(trace::JobId id) const;  // {other}, told apart from the step's own job.
  std::string sayOfJob(std::string_view key, Arguments more = {}) const;

  // narrate_node.cpp
  std::string chore() const;  // Empty unless that step of that chore has a sentence of its own.
  std::string reference() const;
  std::string nothingAlive() const;
  std::string request() const;
  std::string stream() const;
  bool watchesSockets() const;

  // narrate_page.cpp
  std::string paint() const;
  std::string motion() const;
  std::string endOfForcedWork() const;

  // narration.cpp
  std::string sleep() const;
  std::string threadStart() const;
  std::string lock() const;
  std::string settle() const;
  std::string dispatch() const;

  std::string say(std::string_view key, Arguments arguments = {}) const {
    return words_.text(key, arguments);
  }

  // The frame `depth` below the top of the stack, or 0.
  trace::FrameId frameAt(std::size_t depth) const;
  // The tick or microtask that will run next, or 0.
  trace::JobId nextMicrotask() const;
  // The queued task that has been ready longest, or 0.
  trace::JobId oldestTask() const;
  // The latest such event before this step. Null if there is none nearby: narration must stay cheap.
  const trace::Event* recent(trace::EventKind kind, trace::JobId job) const;

  const trace::Replay& replay_;
  const trace::Trace& trace_;
  const trace::Event& event_;
  const trace::ThreadState& thread_;
  const Catalogue& words_;
  Wording name_;
};

}  // namespace loopscope::teach
