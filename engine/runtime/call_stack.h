// Follows the learner's frames and loops, spends their virtual time, and records them as steps.
//
// What repeats too often is folded: it runs unrecorded, and one Fold step counts it. If something in a fold
// must be seen, such as a console.log, the frames that lead to it are recorded then, as no steps.
// The same goes for a stop (stops.h), which changes nothing else: not a later fold, the time or the work.
#pragma once

#include <duktape.h>

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "compile/tables.h"
#include "runtime/stops.h"
#include "trace/trace.h"

namespace loopscope::runtime {

struct Core;

struct Frame {
  // Of a function of the learner's.
  void* activation = nullptr;
  duk_context* coroutine = nullptr;
  compile::FunctionId function = compile::kNone;
  compile::SiteId statement = compile::kNone;
  // Of an API. The string lives as long as the call.
  const char* label = nullptr;

  trace::FrameId id = 0;  // 0 until it is first recorded.
  trace::JobId card = 0;
  std::uint32_t callsInStatement = 0;

  bool isApi() const { return activation == nullptr; }
};

class CallStack {
 public:
  explicit CallStack(Core& core) : core_(&core), stops_(core) {}

  const std::vector<Frame>& frames() const { return frames_; }
  bool isFolded() const { return fold_.isOpen; }

  // The site hook.
  void reach(duk_context* ctx, compile::SiteId id);

  // Pushes a frame and returns true, unless it is the engine that calls the API.
  bool enterApi(duk_context* ctx, const char* label);
  // The result or error is on top of the value stack.
  void leaveApi(duk_context* ctx, bool hasThrown);

  // The next frame is a callback, drawn as that job's card, or by default as the running job's.
  void expectCallback(trace::JobId card);
  void forgetCallback() { expectsCallback_ = false; }

  // The top frame leaves the stack, and later comes back. `awaitWith` first names the job that resumes it.
  trace::FrameId idOfTop();
  void awaitWith(trace::JobId job) { awaitingJob_ = job; }
  std::uint32_t suspend(duk_context* ctx);
  void resume(duk_context* ctx, std::uint32_t token);

  // Notes which job is running. It may be called any number of times.
  void beginJob();
  // The innermost loop is empty, and has jumped ahead.
  void skipIterations(double count);
  // The clock, for a program that may be waiting on it.
  double readClock();

  // Where the frame is, even in mid-statement.
  compile::SiteId siteOf(const Frame& frame) const;
  // Of the innermost frame of the learner's, or 0.
  trace::RangeId position() const;
  trace::RangeId lastStatement() const;
  trace::RangeId lastThrow() const;
  // Imports are resolved before any frame exists, so this stands in for one.
  void pointAtImport(trace::RangeId range) { import_ = range; }

  // Records the frames that a fold hides, for a step that shows inside it.
  void reveal(duk_context* ctx);
  void showWhereItStopped();

  // For telling why the work ran out.
  trace::RangeId busiestLoop() const;
  bool isInLongMicrotaskChain() const;

 private:
  struct Loop {
    compile::LoopId id = 0;
    std::size_t depth = 0;  // How many frames there are while its own is on top.
    // All since it began, or since its frame last came back.
    std::uint64_t iterations = 0;
    std::uint64_t sitesBefore = 0;
    std::size_t stepsBefore = 0;
    double startTime = 0;
  };
  struct Fold {
    bool isOpen = false;
    trace::FoldKind kind = trace::FoldKind::Iterations;
    std::size_t depth = 0;      // Of the frame that it ends with. 0: it ends when the stack is empty.
    std::size_t loopCount = 0;  // Of the loop that it ends with, or 0.
    std::uint64_t count = 0;
    std::uint64_t stopsLeftOut = 0;
  };
  struct Suspended {
    Frame frame;
    std::vector<compile::LoopId> loops;
    compile::SiteId site = compile::kNone;
  };

  // call_stack.cpp
  void runStatement(duk_context* ctx, compile::SiteId id);
  void enterFunction(duk_context* ctx, compile::SiteId id);
  void leaveFunction(duk_context* ctx, compile::SiteId id);
  void push(duk_context* ctx, Frame frame);
  void pop(duk_context* ctx, trace::Event event, bool isStop = false);
  bool takesStop(compile::SiteId id);
  void prepareStop(duk_context* ctx, compile::SiteId id, bool isCall = false);
  void recordStep(const trace::Event& event, bool isStop);
  void showGlobalsIfLast(duk_context* ctx);
  trace::FrameId idOf(Frame& frame);
  trace::RangeId callSiteOf(std::size_t index) const;
  const Frame* innermostFunction() const;
  void showVariables(duk_context* ctx);
  void overflow(duk_context* ctx);

  // folding.cpp
  void enterLoop(compile::LoopId id);
  void iterate(duk_context* ctx, compile::SiteId id);
  void exitLoop(duk_context* ctx);
  void foldIfRepeated(const Frame& callee);
  void openFold(trace::FoldKind kind, std::size_t loopCount = 0);
  void recordFold();
  void closeFold(duk_context* ctx);
  void closeFoldOfCalls(duk_context* ctx) {
    if (fold_.isOpen && fold_.loopCount == 0 && fold_.depth == frames_.size()) closeFold(ctx);
  }
  void hideVariables();
  trace::RangeId placeOf(const Frame& frame, bool mayReadHeap) const;
  void recordHiddenCalls(std::size_t depth, bool mayReadHeap);
  void recordHiddenFrames(bool mayReadHeap);
  std::size_t stepCount() const;

  // pace.cpp
  void spendOnStatement();
  void spendOnCall(compile::FunctionId function);
  double strideOfWait() const;

  Core* core_;
  std::vector<Frame> frames_;
  std::size_t shownFrames_ = 0;  // The outermost so many are on the trace's stack.
  std::size_t paidFrames_ = 0;   // So many would be there without stops.
  Stops stops_;
  std::vector<Loop> loops_;
  Fold fold_;
  std::unordered_map<std::uint32_t, Suspended> suspended_;
  std::uint32_t lastToken_ = 0;

  bool expectsCallback_ = false;
  trace::JobId expectedCard_ = 0;
  trace::JobId awaitingJob_ = 0;
  compile::SiteId lastThrow_ = compile::kNone;
  trace::RangeId import_ = 0;
  bool isUnwinding_ = false;
  std::uint32_t overflows_ = 0;

  std::uint64_t sites_ = 0;  // How many have been reached.
  trace::JobId job_ = 0;
  std::uint64_t sitesBeforeJob_ = 0;
  std::size_t stepsBeforeJob_ = 0;
  std::uint32_t microtasksInARow_ = 0;
  double chainStartTime_ = 0;
  double lastClockRead_ = 0;
};

}  // namespace loopscope::runtime
