// The closed set of things that can happen in a run.
#pragma once

#include <algorithm>
#include <cstdint>

namespace loopscope::trace {

// Ids index the tables of a Trace. Row 0 of each table is blank, so that 0 can mean "none".
using TextId = std::uint32_t;
using RangeId = std::uint32_t;
using FrameId = std::uint32_t;
using JobId = std::uint32_t;
using PromiseId = std::uint32_t;
using VariableId = std::uint32_t;
using DispatchId = std::uint32_t;
using PaintId = std::uint32_t;
using NodeId = std::uint32_t;
using MotionId = std::uint32_t;
using InteractionId = std::uint32_t;
using CellId = std::uint32_t;
using AccessId = std::uint32_t;
using RequestId = std::uint32_t;
using StreamId = std::uint32_t;
using ThreadId = std::uint8_t;  // 0 is the main thread.

// Event's makers say what each kind holds.
enum class EventKind : std::uint8_t {
  // The call stack. Event::range becomes the position of the top frame; for Call and Resume, that
  // of the caller.
  Statement,
  Call,
  Return,
  Suspend,
  Resume,
  Fold,   // Repeats are left out.
  Block,  // The thread can do nothing else for a while.

  // A job's life: Wait (optional), Enqueue, Start, Finish; or Cancel before it starts.
  Wait,
  Enqueue,
  Start,
  Finish,
  Cancel,

  // The loop.
  Phase,
  Sleep,  // Its job is the one that the idle thread waits for, if any. The next event ends the sleep.
  ThreadStart,
  ThreadEnd,
  PoolTake,     // The job holds that pool thread until it is queued.
  LockRequest,  // Its job runs once the lock is granted.
  LockGrant,
  LockRelease,  // Also withdraws a request that was never granted.
  CoreWait,     // The thread, or the pool's thread with that job, joins the ready queue.
  CoreTake,
  SwitchPoint,  // Another thread could go on from here. It is a step if one does.
  SharedAccess,

  // What the program shows and holds.
  Log,
  SetVariable,    // Its preview is 0 while it is uninitialised.
  DropVariable,   // It has gone out of scope.
  HideVariables,  // The thread's variables go unread from here on, or are read again.
  CapVariables,   // A frame, or the thread's globals, has more variables than are listed.
  PromiseNew,
  PromiseFollow,  // Its leader is the promise that it was resolved with, or 0 for another thenable.
  PromiseSettle,
  PromiseUnhandled,  // The next event reports that promise's rejection as uncaught.

  // The page.
  PageChange,
  Paint,
  FramesDropped,
  MotionStart,
  MotionEnd,
  Interaction,  // It has been answered.
  Visibility,
  DispatchBegin,
  DispatchVisit,  // Its job is the listener that is about to be called, if any.
  DispatchStop,
  DispatchEnd,

  // Node's own.
  Reference,     // ref() or unref() turns round whether its job keeps the process alive.
  NothingAlive,  // The loop finds that nothing does.
  RequestStage,
  StreamLevel,
  StreamMark,  // Sets its high-water mark.

  Note,  // A rule that no other event tells: a key of the string catalogue, and its {detail} text.
  End,   // The last step of every trace. Trace::outcome says why.
};

// @scripts
enum class Phase : std::uint8_t {
  Idle,
  Task,  // Also Node's main script.
  Microtasks,
  // The steps of a frame, in their order.
  MergedInput,
  ScrollEvents,  // And `resize`.
  Animations,
  AnimationFrames,
  Style,
  Layout,
  ResizeObservers,
  IntersectionObservers,
  Paint,
  // Between frames.
  IdleCallbacks,
  // Node's own.
  NextTicks,
  Timers,
  Pending,
  Poll,
  Check,
  Close,
};

inline bool isFrameStep(Phase phase) {
  return phase >= Phase::MergedInput && phase <= Phase::Paint;
}

// Why variables are not shown.
enum class Omission : std::uint8_t {
  None,
  TooMany,  // Only the first are listed.
  TooDeep,  // See kFramesWithVariables.
  Folded,   // The thread is in the middle of a fold.
  LongRun,  // Reading them at every step has become too slow.
};

// How a call ended.
enum class Completion : std::uint8_t { Returned, ReturnedUndefined, Threw, Overflowed };

// Why a thread can do nothing else for a while. @scripts
enum class BlockCause : std::uint8_t { SyncCall, Alert, Question };

// What ended a worker. @scripts
enum class ThreadEnding : std::uint8_t {
  Terminate,
  Close,
  NoScript,    // Its file did not load.
  WithParent,  // The worker that made it has ended.
  // Node's own.
  Drained,  // Nothing kept its loop alive.
  Exit,
  Crash,
};

// What the host reports by itself: what went unhandled, or one of Node's warnings, which is no failure.
// @scripts
enum class UncaughtKind : std::uint8_t { Error, Rejection, Overflow, Warning };

// How a listener changed the course of an event. @scripts
enum class StopKind : std::uint8_t {
  PreventDefault,
  HandlerResult,  // An `onclick` returned false, or an `onerror` true.
  StopPropagation,
  StopImmediatePropagation,
};

// What a note tells, if more than its sentence depends on that. @scripts
enum class NoteRole : std::uint8_t {
  Plain,
  ProcessEvent,  // Node calls the listeners of the `process` event that the note's detail names.
};

enum class RequestStage : std::uint8_t {
  Unsent,
  Waiting,  // In the kernel.
  Handled,
  Answered,
  Refused,  // Nothing listened.
  Dropped,  // The connection closed first.
};

// @scripts
enum class StreamState : std::uint8_t {
  Unmade,
  Open,
  Flowing,
  Paused,
  Full,     // write() has returned false, and `drain` is still to come.
  Drained,  // It has come.
  Ended,
  Destroyed,
};

enum class FoldKind : std::uint8_t { Iterations, Calls, BusyWait, Statements };
// @scripts
enum class DispatchPhase : std::uint8_t { Capture, Target, Bubble };

// @scripts
enum class LogLevel : std::uint8_t {
  Log,
  Info,
  Debug,
  Warn,
  Error,
  Partial,   // process.stdout.write: no line break follows.
  Uncaught,  // Not a console call: an error or rejection that nothing handled.
};

// One thing that happened. What it is about depends on its kind: each maker says what its kind holds, and an
// accessor that the kind does not have gives 0 or false.
struct Event {
  double time = 0;  // Virtual milliseconds.
  RangeId range = 0;
  EventKind kind = EventKind::Statement;
  ThreadId thread = 0;
  std::uint8_t isStep = 1;  // The player stops here. Other events only change the state.

  // The call stack.
  static Event ofStatement(RangeId range, bool isDebugger = false) {
    return of(Statement, 0, 0, isDebugger).at(range);
  }
  static Event ofCall(FrameId frame, RangeId site) { return of(Call, frame).at(site); }
  static Event ofReturn(FrameId frame, TextId preview, Completion completion) {
    return of(Return, frame, preview, completion);
  }
  static Event ofSuspend(FrameId frame, JobId resumer, RangeId site) {
    return of(Suspend, frame, resumer).at(site);
  }
  static Event ofResume(FrameId frame, RangeId resumesAt, RangeId site) {
    return of(Resume, frame, resumesAt).at(site);
  }
  static Event ofFold(FoldKind foldKind, std::uint64_t count, RangeId site, std::uint64_t stopsLeftOut = 0) {
    return of(Fold, saturated(count), saturated(stopsLeftOut), foldKind).at(site);
  }
  static Event ofBlock(BlockCause cause, TextId reason, double ms) {
    return of(Block, reason, saturated(ms * 1000), cause);
  }

  // Jobs and the loop. `kind` is one that holds nothing but a job.
  static Event ofJob(EventKind kind, JobId job) { return of(kind, job); }
  static Event ofSleepWhileAnimating(JobId awaited) { return of(Sleep, awaited, 0, true); }
  static Event ofCancel(JobId job, TextId api) { return of(Cancel, job, api); }
  static Event ofPhase(trace::Phase phase) { return of(EventKind::Phase, 0, 0, phase); }
  static Event ofThreadStart() { return of(ThreadStart); }
  static Event ofThreadEnd(ThreadEnding ending) { return of(ThreadEnd, 0, 0, ending); }
  static Event ofPoolTake(JobId job, std::uint32_t poolThread) { return of(PoolTake, job, poolThread); }
  static Event ofLock(EventKind kind, JobId job, TextId lockName, bool isShared) {
    return of(kind, job, lockName, isShared);
  }
  static Event ofSwitchPoint(std::uint32_t choice) { return of(SwitchPoint, choice); }
  static Event ofSharedAccess(AccessId access) { return of(EventKind::SharedAccess, access); }

  // What the program shows and holds.
  static Event ofLog(LogLevel level, TextId text, bool holdsObject = false) {
    return of(Log, text, holdsObject ? kHoldsObject : 0, level);
  }
  static Event ofUncaught(UncaughtKind what, TextId text, bool holdsObject = false) {
    return of(Log, text, static_cast<std::uint8_t>(what) | (holdsObject ? kHoldsObject : 0),
              LogLevel::Uncaught);
  }
  static Event ofSetVariable(VariableId variable, TextId preview, bool holdsObject = false) {
    return of(SetVariable, variable, preview, holdsObject).asStep(false);
  }
  static Event ofDropVariable(VariableId variable) { return of(DropVariable, variable).asStep(false); }
  static Event ofHideVariables(Omission why) { return of(HideVariables, 0, 0, why).asStep(false); }
  // Frame 0 stands for the globals.
  static Event ofCapVariables(FrameId frame, std::uint32_t unlisted) {
    return of(CapVariables, frame, unlisted).asStep(false);
  }
  static Event ofPromiseNew(PromiseId promise) { return of(PromiseNew, promise).asStep(false); }
  static Event ofPromiseFollow(PromiseId promise, PromiseId leader) {
    return of(PromiseFollow, promise, leader);
  }
  static Event ofPromiseUnhandled(PromiseId promise) { return of(PromiseUnhandled, promise).asStep(false); }
  static Event ofPromiseSettle(PromiseId promise, TextId preview, bool isRejected) {
    return of(PromiseSettle, promise, preview, isRejected);
  }

  // The page.
  static Event ofPageChange(NodeId node, TextId change) { return of(PageChange, node, change); }
  static Event ofPaint(PaintId paint) { return of(Paint, paint); }
  static Event ofFramesDropped(std::uint64_t count) {
    return of(FramesDropped, saturated(count)).asStep(false);
  }
  static Event ofMotionStart(MotionId motion) { return of(MotionStart, motion); }
  static Event ofMotionEnd(MotionId motion) { return of(MotionEnd, motion).asStep(false); }
  static Event ofInteraction(InteractionId interaction) {
    return of(EventKind::Interaction, interaction).asStep(false);
  }
  static Event ofVisibility(bool isHidden) { return of(Visibility, 0, 0, isHidden); }
  static Event ofDispatchBegin(DispatchId dispatch) { return of(DispatchBegin, dispatch); }
  static Event ofDispatchVisit(std::uint32_t pathIndex, DispatchPhase phase, JobId listener) {
    return of(DispatchVisit, listener, pathIndex, phase);
  }
  static Event ofDispatchStop(StopKind how) { return of(DispatchStop, 0, 0, how); }
  static Event ofDispatchEnd(DispatchId dispatch, TextId defaultAction) {
    return of(DispatchEnd, dispatch, defaultAction);
  }

  // Node's own.
  static Event ofNothingAlive() { return of(NothingAlive); }
  static Event ofRequestStage(RequestId request, trace::RequestStage stage) {
    return of(EventKind::RequestStage, request, 0, stage);
  }
  static Event ofStreamLevel(StreamId stream, std::uint32_t length, StreamState state) {
    return of(StreamLevel, stream, length, state);
  }
  static Event ofStreamMark(StreamId stream, std::uint32_t length) {
    return of(StreamMark, stream, length).asStep(false);
  }

  static Event ofNote(TextId noteKey, TextId noteDetail = 0, NoteRole role = NoteRole::Plain) {
    return of(Note, noteKey, noteDetail, role);
  }
  static Event ofEnd() { return of(End); }

  // Copies that differ in one respect.
  Event at(RangeId where) const {
    Event copy = *this;
    copy.range = where;
    return copy;
  }
  Event on(ThreadId where, double when) const {
    Event copy = *this;
    copy.thread = where;
    copy.time = when;
    return copy;
  }
  Event asStep(bool stops) const {
    Event copy = *this;
    copy.isStep = stops ? 1 : 0;
    return copy;
  }

  template <typename... Kinds>
  bool is(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }

  FrameId frame() const { return subjectOf(Call, Return, Suspend, Resume, CapVariables); }
  bool isDebugger() const { return is(Statement) && detail_ != 0; }
  Completion completion() const { return detailOf<Completion>(Return); }
  bool threw() const { return completion() == Completion::Threw || completion() == Completion::Overflowed; }
  JobId resumer() const { return valueOf(Suspend); }
  RangeId resumesAt() const { return valueOf(Resume); }
  FoldKind foldKind() const { return detailOf<FoldKind>(Fold); }
  std::uint32_t count() const { return subjectOf(Fold, FramesDropped); }
  // How often the fold passed a breakpoint or `debugger` without making a step of it.
  std::uint32_t stopsLeftOut() const { return valueOf(Fold); }
  BlockCause blockCause() const { return detailOf<BlockCause>(Block); }
  TextId reason() const { return subjectOf(Block); }
  double blockedMs() const { return valueOf(Block) / 1000.0; }

  JobId job() const {
    return subjectOf(Wait, Enqueue, Start, Finish, Cancel, Sleep, PoolTake, LockRequest, LockGrant,
                     LockRelease, CoreWait, CoreTake, DispatchVisit, Reference);
  }
  bool isAnimating() const { return is(Sleep) && detail_ != 0; }
  TextId api() const { return valueOf(Cancel); }
  ThreadEnding threadEnding() const { return detailOf<ThreadEnding>(ThreadEnd); }
  trace::Phase phase() const { return detailOf<trace::Phase>(EventKind::Phase); }
  std::uint32_t poolThread() const { return valueOf(PoolTake); }
  TextId lockName() const { return valueOf(LockRequest, LockGrant, LockRelease); }
  bool isShared() const { return is(LockRequest, LockGrant, LockRelease) && detail_ != 0; }
  std::uint32_t choice() const { return subjectOf(SwitchPoint); }
  AccessId access() const { return subjectOf(EventKind::SharedAccess); }

  TextId text() const { return subjectOf(Log); }
  LogLevel level() const { return detailOf<LogLevel>(Log); }
  UncaughtKind uncaughtKind() const { return static_cast<UncaughtKind>(valueOf(Log) & ~kHoldsObject); }
  // What was printed or assigned can be opened.
  bool holdsObject() const { return (valueOf(Log) & kHoldsObject) != 0 || detailOf<bool>(SetVariable); }
  VariableId variable() const { return subjectOf(SetVariable, DropVariable); }
  TextId preview() const { return valueOf(Return, SetVariable, PromiseSettle); }
  Omission omission() const { return detailOf<Omission>(HideVariables); }
  std::uint32_t unlisted() const { return valueOf(CapVariables); }
  PromiseId promise() const { return subjectOf(PromiseNew, PromiseFollow, PromiseSettle, PromiseUnhandled); }
  PromiseId leader() const { return valueOf(PromiseFollow); }
  bool isRejected() const { return is(PromiseSettle) && detail_ != 0; }

  NodeId node() const { return subjectOf(PageChange); }
  TextId change() const { return valueOf(PageChange); }
  PaintId paint() const { return subjectOf(Paint); }
  MotionId motion() const { return subjectOf(MotionStart, MotionEnd); }
  InteractionId interaction() const { return subjectOf(EventKind::Interaction); }
  bool isHidden() const { return is(Visibility) && detail_ != 0; }
  DispatchId dispatch() const { return subjectOf(DispatchBegin, DispatchEnd); }
  std::uint32_t pathIndex() const { return valueOf(DispatchVisit); }
  DispatchPhase dispatchPhase() const { return detailOf<DispatchPhase>(DispatchVisit); }
  StopKind stopKind() const { return detailOf<StopKind>(DispatchStop); }
  TextId defaultAction() const { return valueOf(DispatchEnd); }

  RequestId request() const { return subjectOf(EventKind::RequestStage); }
  trace::RequestStage requestStage() const { return detailOf<trace::RequestStage>(EventKind::RequestStage); }
  StreamId stream() const { return subjectOf(StreamLevel, StreamMark); }
  std::uint32_t length() const { return valueOf(StreamLevel, StreamMark); }
  StreamState streamState() const { return detailOf<StreamState>(StreamLevel); }

  TextId noteKey() const { return subjectOf(Note); }
  NoteRole noteRole() const { return detailOf<NoteRole>(Note); }
  TextId noteDetail() const { return valueOf(Note); }

 private:
  using enum EventKind;

  static constexpr std::uint32_t kHoldsObject = 0x100;  // In a Log's value, above the UncaughtKind.

  template <typename Detail = int>
  static Event of(EventKind kind, std::uint32_t subject = 0, std::uint32_t value = 0, Detail detail = {}) {
    Event event;
    event.kind = kind;
    event.detail_ = static_cast<std::uint8_t>(detail);
    event.subject_ = subject;
    event.value_ = value;
    return event;
  }
  template <typename Number>
  static std::uint32_t saturated(Number number) {
    return static_cast<std::uint32_t>(std::min<Number>(number, UINT32_MAX));
  }

  template <typename... Kinds>
  std::uint32_t subjectOf(Kinds... kinds) const {
    return is(kinds...) ? subject_ : 0;
  }
  template <typename... Kinds>
  std::uint32_t valueOf(Kinds... kinds) const {
    return is(kinds...) ? value_ : 0;
  }
  template <typename Enum>
  Enum detailOf(EventKind owner) const {
    return static_cast<Enum>(is(owner) ? detail_ : 0);
  }

  std::uint8_t detail_ = 0;
  std::uint32_t subject_ = 0;
  std::uint32_t value_ = 0;
};
static_assert(sizeof(Event) == 24, "A long run has millions of them");

}  // namespace loopscope::trace
