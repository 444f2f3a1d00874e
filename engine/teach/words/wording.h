// What a sentence calls the things in a trace: "tick()", "the callback on line 3", "the timer queue".
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "teach/words/catalogue.h"
#include "trace/replay.h"

namespace loopscope::teach {

// Microtasks and Node's ticks run between tasks. Everything else is a task.
inline bool isMicro(trace::Queue queue) {
  return queue == trace::Queue::Microtask || queue == trace::Queue::NextTick;
}

// Node's main module stands in the microtask queue, but begins a turn of the loop as a task does.
inline bool runsAsMicrotask(const trace::Job& job) {
  return isMicro(job.queue) && job.kind != trace::JobKind::Script;
}

// A file operation makes several trips to the pool, on one card.
inline bool isPoolStep(const trace::Job& job, trace::JobId id) {
  return job.kind == trace::JobKind::PoolWork && (job.role == trace::JobRole::PoolStep || job.card != id);
}

inline bool isTimer(const trace::Job& job) {
  return job.kind == trace::JobKind::Timeout || job.kind == trace::JobKind::Interval;
}

// See JobHistory::successor.
inline bool isSuccessor(const trace::Job& job, trace::JobId id) {
  return job.kind == trace::JobKind::Reaction && job.card != 0 && job.card != id;
}

// Shorter waits than this are the cost of a few statements, and not worth a remark.
inline constexpr double kNoticeableMs = 1;
inline constexpr double kRoundingMs = 0.05;

// Whether the host gave a timer a longer delay than it asked for.
inline bool wasLengthened(const trace::Job& timer) {
  return timer.due < trace::kNever && timer.due - timer.created > std::max(timer.delay, 0.0) + kRoundingMs;
}

// The microtasks that promises queue for themselves. They run none of the program's code.
enum class HiddenJob : std::uint8_t {
  None,
  Subscribe,    // Calls `then` on the promise that another was resolved with: the first extra tick.
  Adopt,        // Copies that promise's result: the second.
  PassOn,       // A `then` or `catch` that has no callback for this result.
  Combinator,   // Promise.all and its kin note one result.
  Bookkeeping,  // The engine waits for a promise, for a purpose of its own.
};

HiddenJob hiddenKind(const trace::Job& job);

// `prefix` and then the kind's name.
std::string keyOf(std::string_view prefix, HiddenJob kind);

// Of the title of one of Node's own jobs. Its {text} is the request that it serves, or else its detail.
std::string choreKeyOf(const trace::Job& job);

// Whether that is the program itself, rather than its markup, a worker or an import.
bool isMainFile(const trace::Trace& trace, std::uint32_t file);

// The innermost frame of the program's own, or the outermost if all are APIs. 0 for an empty stack.
trace::FrameId innermostCode(const trace::Trace& trace, std::span<const trace::StackEntry> stack);

// Whether the frame is a library's, and is drawn as the card of the job that calls it.
bool isCallbackOfLibrary(const trace::Trace& trace, const trace::Frame& frame);

// Each method fills the placeholder that it is given.
class Wording {
 public:
  Wording(const trace::Trace& trace, const Catalogue& words) : trace_(&trace), words_(&words) {}

  Argument job(std::string_view placeholder, trace::JobId id) const;
  Argument frame(std::string_view placeholder, trace::FrameId id) const;
  Argument promise(std::string_view placeholder, trace::PromiseId id) const;
  Argument queue(std::string_view placeholder, trace::Queue which) const;
  Argument thread(std::string_view placeholder, trace::ThreadId id) const;
  Argument host(std::string_view placeholder) const;
  Argument duration(std::string_view placeholder, double ms) const;

  // `second`, marked as another if it reads as the name of `first` does. `id` is its job.
  Argument besides(trace::JobId first, const Argument& second, trace::JobId id) const;

  // Fills in {job}, {api}, {detail}, {queue}, {promise}, {delay}, {place}, {cause} and {host} from that job.
  std::string about(trace::JobId id, std::string_view key, Arguments more = {}) const;

  // "line 3", or "line 3 of worker.js" outside the main file.
  Argument place(std::string_view placeholder, trace::RangeId id) const;

  // The first line of a text, cut to fit a sentence.
  Argument text(std::string_view placeholder, trace::TextId id) const;
  Argument address(std::string_view placeholder, trace::TextId label) const;
  Argument call(std::string_view placeholder, trace::TextId function) const;  // "tick()"
  Argument source(std::string_view placeholder, trace::RangeId id) const;

 private:
  Argument chore(std::string_view placeholder, const trace::Job& job) const;
  Argument ofLibrary(std::string_view placeholder, trace::TextId library, trace::TextId label,
                     bool isCallback) const;
  Argument ownedBy(trace::TextId library, std::string_view placeholder, std::string_view key,
                   std::string_view function = {}) const;
  Argument callback(std::string_view placeholder, const trace::Job& job) const;

  const trace::Trace* trace_;
  const Catalogue* words_;
};

// The first line of `text`, cut to fit a sentence.
std::string excerpt(std::string_view text);

}  // namespace loopscope::teach
