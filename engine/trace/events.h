// The closed set of things that can happen in a run.
#pragma once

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
using ThreadId = std::uint8_t;  // 0 is the main thread.

// Each comment gives the meaning of Event::subject, then of Event::value, then of Event::detail.
enum class EventKind : std::uint8_t {
  // The call stack. Event::range becomes the position of the top frame; for Call and Resume, that
  // of the caller.
  Statement,  // -; -; 1 for `debugger`
  Call,       // frame
  Return,     // frame; preview of the result or error; 1 if it threw
  Suspend,    // frame; the job that will resume it, if any
  Resume,     // frame; the range of the await or yield at which it goes on
  Fold,       // how many repeats are left out; -; FoldKind
  Block,      // why the thread can do nothing else ("alert", a URL); for how many microseconds

  // A job's life: Wait (optional), Enqueue, Start, Finish; or Cancel before it starts.
  Wait,     // job
  Enqueue,  // job
  Start,    // job
  Finish,   // job
  Cancel,   // job; the API that removed it ("clearTimeout"), if any

  // The loop.
  Phase,        // -; -; Phase
  Sleep,        // the job that the idle thread waits for, if any. The next event ends the sleep.
  ThreadStart,  // -
  ThreadEnd,    // -; the API that ended it ("terminate", "close"), if any
  PoolTake,     // job; which pool thread takes it. It holds that thread until it is queued.
  LockRequest,  // the job that runs once granted; the lock's name; 1 if shared
  LockGrant,    // job
  LockRelease,  // job. Also withdraws a request that was never granted.

  // What the program shows and holds.
  Log,            // text; -; LogLevel
  SetVariable,    // variable; preview, or 0 while uninitialised
  DropVariable,   // variable, which has gone out of scope
  PromiseNew,     // promise
  PromiseFollow,  // promise; the promise that it was resolved with, or 0 for another thenable
  PromiseSettle,  // promise; preview of the value; 1 if rejected

  // The page.
  PageChange,     // node; what changed ("textContent")
  Paint,          // paint
  FramesDropped,  // how many
  DispatchBegin,  // dispatch
  DispatchVisit,  // the listener's job, if one is about to be called; index in the path; DispatchPhase
  DispatchStop,   // the API that was called ("stopPropagation", "preventDefault")
  DispatchEnd,    // dispatch; the default action that follows, if any

  Note,  // a key of the string catalogue, for a rule that no other event tells; its {detail} text
  End,   // The last step of every trace. Trace::outcome says why.
};

enum class Phase : std::uint8_t {
  Idle,
  Task,  // Also Node's main script.
  Microtasks,
  AnimationFrames,
  Style,
  Layout,
  Paint,
  IdleCallbacks,
  // Node's own.
  NextTicks,
  Timers,
  Pending,
  Poll,
  Check,
  Close,
};

enum class FoldKind : std::uint8_t { Iterations, Calls, BusyWait, Statements };
enum class DispatchPhase : std::uint8_t { Capture, Target, Bubble };

enum class LogLevel : std::uint8_t {
  Log,
  Info,
  Debug,
  Warn,
  Error,
  Partial,   // process.stdout.write: no line break follows.
  Uncaught,  // Not a console call: an error or rejection that nothing handled.
};

struct Event {
  double time = 0;  // Virtual milliseconds.
  std::uint32_t subject = 0;
  std::uint32_t value = 0;
  RangeId range = 0;
  EventKind kind = EventKind::Statement;
  std::uint8_t detail = 0;
  ThreadId thread = 0;
  std::uint8_t isStep = 1;  // The player stops here. Other events only change the state.
};

}  // namespace loopscope::trace
