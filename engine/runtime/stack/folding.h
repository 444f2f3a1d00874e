// Decides what repeats too often to be shown. That runs unrecorded, and one Fold step counts it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/stack/frames.h"
#include "runtime/stack/progress.h"

namespace loopscope::runtime {

class Folding {
 public:
  Folding(loop::Thread& thread, Code& code, Frames& frames, const Progress& progress)
      : thread_(&thread), code_(&code), frames_(&frames), progress_(&progress) {}

  bool isOpen() const { return fold_.isOpen; }

  // Each of these may open a fold, and counts the repeat if the fold is of its kind.
  void noteStatement() {
    if (fold_.isOpen && fold_.kind == trace::FoldKind::Statements) ++fold_.count;
  }
  void noteIteration();
  // Before the frame is pushed.
  void noteCall(const Frame& callee);
  // The innermost loop is empty, and has jumped ahead.
  void noteSkippedIterations(std::uint64_t count);
  // What has run on the fast path, inside an open fold. The iterations are those of the innermost loop.
  void noteRepeats(std::uint64_t statements, std::uint64_t calls, std::uint64_t iterations);
  void noteStopsLeftOut(std::uint64_t count) { fold_.stopsLeftOut += count; }

  // What an open fold ends with.
  bool endsWithTopFrame() const { return fold_.isOpen && fold_.depth == frames_->depth(); }
  bool endsWithStatement() const { return endsWithTopFrame() && fold_.loopCount == 0; }
  bool endsWithInnermostLoop() const { return fold_.isOpen && fold_.loopCount == progress_->loops().size(); }
  // Whether every variable is sure to stay as it is until then.
  bool changesNothing() const;

  // Records the Fold step for what has been left out so far.
  void recordCount();
  void close();

 private:
  struct Fold {
    bool isOpen = false;
    trace::FoldKind kind = trace::FoldKind::Iterations;
    std::size_t depth = 0;      // Of the frame that it ends with. 0: it ends when the stack is empty.
    std::size_t loopCount = 0;  // Of the loop that it ends with, or 0.
    std::uint64_t count = 0;
    std::uint64_t stopsLeftOut = 0;
  };

  void open(trace::FoldKind kind, std::size_t loopCount = 0);
  void openIfCallRepeats(const Frame& callee);
  const compile::Loop& foldedLoop() const;

  loop::Thread* thread_;
  Code* code_;
  Frames* frames_;
  const Progress* progress_;
  Fold fold_;
};

}  // namespace loopscope::runtime
