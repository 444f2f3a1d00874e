// What sentences and panels call shared cells and what threads do to them. See strings/shared.*.json.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "teach/words/wording.h"

namespace loopscope::teach {

// What a thread is doing at a step.
enum class ThreadActivity : std::uint8_t { NotStarted, Idle, Running, Asleep, Spinning, Ready, Ended };

ThreadActivity activityOf(const trace::Trace& trace, const trace::State& state, trace::ThreadId thread);

class SharedWording {
 public:
  SharedWording(const trace::Trace& trace, const Catalogue& words)
      : trace_(&trace), words_(&words), name_(trace, words) {}

  // "cell 0", or "cell 0 of buffer 2" if the run has several.
  Argument cell(std::string_view placeholder, trace::CellId id) const;
  std::string value(trace::CellId id, std::uint64_t bits) const;

  // Fills in {thread}, {other}, {cell}, {before}, {value}, {api} and {count} from that access.
  std::string about(trace::AccessId id, std::string_view key, Arguments more = {}) const;
  std::string narrate(trace::AccessId id) const;

  // For a panel: "holds 0 from cell 0", "asleep on cell 1", "line 4".
  std::string activity(const trace::State& state, trace::ThreadId thread) const;
  // "written by worker 1", "read by worker 2" and how often it has lost an update, as far as they apply.
  std::vector<std::string> history(const trace::CellState& cell) const;

  // The one who waits at that place of a deadlock's circle, and what it waits for.
  Argument waiter(std::string_view placeholder, std::size_t link) const;
  Argument awaited(std::string_view placeholder, std::size_t link) const;
  std::string describeLink(std::size_t link) const;
  std::string describeDeadlock() const;

 private:
  const trace::Trace* trace_;
  const Catalogue* words_;
  Wording name_;
};

}  // namespace loopscope::teach
