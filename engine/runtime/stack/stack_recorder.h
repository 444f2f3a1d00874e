// Writes the stack to the trace: statements, calls and returns, each after the variables that it shows.
//
// In a fold the trace's stack is only the outer part of the true one. If something there must be seen, such
// as a console.log, the frames that lead to it are recorded then, as no steps. The same goes for a stop
// (stops.h), which changes nothing else: not a later fold, the time or the work.
#pragma once

#include <duktape.h>

#include <cstddef>

#include "runtime/stack/stops.h"
#include "trace/events.h"

namespace loopscope::runtime {

struct Core;

class StackRecorder {
 public:
  explicit StackRecorder(Core& core) : core_(&core), stops_(core) {}

  // In a fold, a statement at any other site records nothing.
  bool isStopAt(compile::SiteId id) { return stops_.isAt(id); }
  // Once a stop has used up its allowance, it is only counted.
  bool mayStopAt(compile::SiteId id) { return stops_.isAt(id) && stops_.admits(id); }

  // All are about the top frame: after it is pushed, or before it is popped.
  void statement(duk_context* ctx, compile::SiteId id);
  void call(duk_context* ctx);
  void resume(duk_context* ctx, compile::SiteId at);
  void leaveFunction(duk_context* ctx, compile::SiteId id);
  // The result or error is on top of the value stack.
  void leaveApi(duk_context* ctx, bool hasThrown);
  void suspend(duk_context* ctx, compile::SiteId at, trace::JobId resumer);
  void skipIterations(compile::LoopId loop, std::uint64_t count);

  void showVariables(duk_context* ctx);
  // A timer that falls due, or another thread, makes steps in the middle of a fold.
  void hideVariablesInFold();

  // Records the frames that a fold hides, for a step that shows inside it.
  void reveal(duk_context* ctx);
  // The same for the last step. It does not look into the heap.
  void showWhereItStopped();

 private:
  bool takesStop(compile::SiteId id);
  void prepareStop(duk_context* ctx, compile::SiteId id, bool isCall = false);
  void showNewFrame(duk_context* ctx);
  void showGlobalsIfLast(duk_context* ctx);
  trace::Event returnOf(duk_context* ctx, compile::SiteId id);
  void record(const trace::Event& event, bool isStop);
  void recordLeaving(const trace::Event& event, bool isStop = false);
  void recordHiddenCalls(std::size_t depth, bool mayReadHeap);
  void recordHiddenFrames(bool mayReadHeap);
  trace::RangeId callSiteOf(std::size_t index, bool mayReadHeap = true) const;
  bool isTopShown() const;

  Core* core_;
  Stops stops_;
  std::size_t shownDepth_ = 0;  // The outermost so many frames are on the trace's stack.
  std::size_t paidDepth_ = 0;   // So many would be there without stops.
};

}  // namespace loopscope::runtime
