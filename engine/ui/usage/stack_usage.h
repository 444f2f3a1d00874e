// Follows the main thread's stack and variables through a run, to find how tall they get.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "trace/replay.h"

namespace loopscope::ui {

inline constexpr std::size_t kMostVariableColumns = 3;

struct StackShape {
  std::size_t frames = 0;
  std::size_t framesWithVariables = 0;
  std::size_t lines = 0;  // Of variables.
};

// Variables are counted as they are shown: all plain functions as one, and a remark as one more.
struct StackUsage {
  std::array<StackShape, kMostVariableColumns> tallest{};  // With the variables in one column, two or three.
  std::size_t deepest = 0;
  std::size_t mostVariables = 0;  // Of one frame.
  std::size_t mostGlobals = 0;
  std::size_t longestName = 0;  // In bytes.
  std::size_t longestValue = 0;
  bool overflows = false;  // The deepest stack is the one that overflowed.
};

class StackMeter {
 public:
  explicit StackMeter(const trace::Trace& trace);

  // Takes each event of the main thread, with the state after it.
  void note(const trace::Event& event, const trace::ThreadState& thread);
  const StackUsage& usage() const { return usage_; }

 private:
  enum class Holds : std::uint8_t { Nothing, Value, PlainFunction };
  struct Counts {
    std::uint32_t values = 0;
    std::uint32_t functions = 0;
  };

  void noteVariable(const trace::Event& event);
  std::size_t shownOf(trace::FrameId frame, const trace::ThreadState& thread) const;
  void measure(const trace::ThreadState& thread);

  const trace::Trace* trace_;
  StackUsage usage_;
  std::vector<Holds> holds_;    // For each variable.
  std::vector<Counts> counts_;  // For each frame. Frame 0 stands for the globals.
  bool hasGrown_ = false;
};

// Whether the running job has no frame of its own, and so lies at the foot of the stack as a hollow card.
bool hasHollowJob(const trace::Trace& trace, const trace::ThreadState& thread);

// Whether the thread's running job has had its own frame, which has left the stack. Only its end is to come.
bool isJobOver(const trace::Replay& replay, trace::ThreadId thread);

// `add ƒ add()` says one thing twice, so such variables share a row.
bool isPlainFunction(std::string_view name, std::string_view preview);

}  // namespace loopscope::ui
