// The rules by which one console line comes before another.
#pragma once

#include <cstdint>

namespace loopscope::teach {

// A rule's sentence is "predict.why.NAME" in the catalogue.
enum class Rule : std::uint8_t {
  None,  // No rule is known, or none is needed.

  // Within one job.
  InOrder,
  SameLine,
  CallReturnsFirst,
  ExecutorRunsNow,
  AsyncStartsNow,
  CallbackRunsNow,
  ScriptsInOrder,

  // Events.
  ListenersRunNow,
  ListenersInOrder,
  CaptureGoesDown,
  CaptureFirst,
  BubblesUp,
  EventsInOrder,
  MicrotaskWaitsForListener,
  MicrotaskBetweenListeners,
  NoMicrotaskInScriptedEvent,
  EventBeforeMicrotasks,

  // Running code is never interrupted.
  RunsToEnd,
  TimerWaits,
  AwaitWaits,
  ThenWaits,
  FrameWaits,

  // One leads to the other.
  SameCall,
  ScheduledByIt,
  SettledByIt,
  IntervalRepeats,

  // Microtasks and ticks.
  MicrotaskOnEmptyStack,
  MicrotaskBeforeTask,
  MicrotaskBeforeFrame,
  TickBeforeTask,
  TickBeforeMicrotask,
  MicrotasksDrainFirst,
  ModuleIsMicrotask,
  ExtraTicks,

  // Which job the loop takes.
  QueuedFirst,
  HigherPriority,
  InputFirst,
  StepsOfFrame,
  FrameFinishesFirst,
  MessagesInOrder,
  EqualTimers,
  NodeEqualisesTimers,
  ShorterDelay,
  TimerDueFirst,
  TimerClamped,
  ZeroTimerOvertakes,
  NodePhases,
  PoolFinishesFirst,

  // The later one is not ready.
  LockHeld,
  PoolFull,
  TimerNotDue,
  NextFrame,
  IdleLast,
  UserActsLater,
  EventNotFired,
  NotArrived,
  ReplyNotArrived,
  NotReady,
  RejectionsAfterMicrotasks,
  ProcessEndsLast,
  ParallelThreads,
};

}  // namespace loopscope::teach
