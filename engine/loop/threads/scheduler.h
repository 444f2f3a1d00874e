// Runs the threads of one run: always the one whose clock is earliest, unless a choice favours another. A
// thread that gets too far ahead, or blocks, is suspended where it is.
#pragma once

#include <cstdint>
#include <deque>
#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "loop/event_loop.h"
#include "loop/machine.h"
#include "loop/threads/cores.h"
#include "loop/threads/fiber.h"
#include "loop/threads/lock_manager.h"
#include "loop/threads/ports.h"
#include "loop/threads/shared_memory.h"
#include "loop/threads/workers.h"

namespace loopscope::loop {

class Scheduler final : public Pacer {
 public:
  Scheduler(Machine& machine, std::size_t cores);

  // Returns when no thread has anything left to do, or the run has stopped. The loops live on until the
  // scheduler goes.
  void run(std::unique_ptr<EventLoop> main);
  EventLoop& add(std::unique_ptr<EventLoop> loop);

  Ports& ports() { return ports_; }
  LockManager& locks() { return locks_; }
  Workers& workers() { return workers_; }
  Cores& cores() { return cores_; }
  SharedMemory& memory() { return memory_; }

  // Until threads share memory or compete for cores, nothing can interrupt the main thread's task, so it
  // never waits for the others.
  void paceMainThread();

  // Whether any other thread is at work, or has some to come.
  bool hasWorkBeside(const Thread& thread) const;

  // The running thread stays where it is until that time, or until it is woken. One that spins keeps its
  // core.
  enum class Blocking : std::uint8_t { Sleeps, Spins };
  void block(Thread& thread, Blocking how, double until);
  void wake(const Thread& thread, double time);

  // The policy may let another thread go first. Returns one more than the index of that choice, or 0 if there
  // was none to make.
  enum class SwitchPoint : std::uint8_t { Statement, Access };
  std::uint32_t offerSwitch(Thread& thread, SwitchPoint point, trace::RangeId site);

 private:
  // While a thread is favoured, those that are held run only when nothing else can.
  enum class Hold : std::uint8_t {
    None,
    AtAccess,  // It would get to shared memory before the favoured one.
    ByChoice,
  };

  struct Runner final : CoreUser {
    explicit Runner(EventLoop& itsLoop) : CoreUser(itsLoop.thread().id(), 0), loop(&itsLoop) {}
    double pause(double time) override;
    void resume(double pausedAt, double time) override;
    Thread& thread() const { return loop->thread(); }

    EventLoop* loop;
    Fiber* fiber = nullptr;  // Set while it is suspended in mid-turn.
    double wakeAt = 0;
    double notBefore = 0;
    double lostMs = 0;  // Off its core, since it was suspended.
    Hold hold = Hold::None;
    bool isBlocked = false;
    bool isOffCore = false;
  };

  // What goes next. With no runner, it is the lock manager or the cores.
  struct Next {
    double time = trace::kNever;
    Runner* runner = nullptr;
  };

  struct Favour {
    Runner* runner = nullptr;
    double until = 0;
    bool hasAccessed = false;
  };

  // scheduler.cpp
  double awaitClock(Thread& thread, double time) override;
  double furthestFor(const Runner& runner) const;
  double wantedTime(const Runner& runner) const;
  double readyTime(const Runner& runner) const;
  Next earliest(std::optional<Hold> among = {});
  void suspend(Runner& runner, double until);
  void dispatch(Runner* suspended);
  bool ringAlarmBefore(double time);
  void takeTurn(Runner& runner, double time);
  void switchTo(Fiber& fiber, bool leavesIdle);
  Fiber& idleFiber();
  void conclude();
  bool isPaced(const Runner& runner) const { return isMainPaced_ || runner.thread().id() != 0; }

  // switch_points.cpp
  Next pick();
  bool hasRival(const Thread& thread) const;
  void hold(Runner& runner, Hold why);

  Machine* machine_;
  SharedMemory memory_;  // It outlives the loops, whose heaps may be read as they go.
  std::vector<std::unique_ptr<EventLoop>> loops_;  // One may be added during any turn.
  std::deque<Runner> runners_;                     // Parallel to them.
  Ports ports_;
  LockManager locks_;
  Workers workers_;
  Cores cores_;

  std::deque<Fiber> fibers_;
  std::vector<Fiber*> idleFibers_;
  Fiber* firstFiber_ = nullptr;
  Fiber* runningFiber_ = nullptr;
  std::exception_ptr failure_;

  std::optional<Favour> favour_;
  double present_ = 0;  // Of the latest switch point. Whatever runs after it is no earlier.
  std::uint64_t accesses_ = 0;
  bool isMainPaced_ = false;
  bool isOver_ = false;
};

}  // namespace loopscope::loop
