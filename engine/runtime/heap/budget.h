// What a run may use up: work, memory and output. docs/limits.md gives the figures.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "loop/machine.h"
#include "runtime/duktape/runtime.h"

namespace loopscope::runtime {

struct Core;

class Budget {
 public:
  // While one of these lives, work is free. How closely a program is watched must not decide how far it gets.
  class Unmetered {
   public:
    Unmetered(Budget& budget, duk_context* ctx);
    ~Unmetered();
    Unmetered(const Unmetered&) = delete;
    Unmetered& operator=(const Unmetered&) = delete;

    // What it would have cost so far.
    std::uint64_t work() const;

   private:
    loop::Usage* usage_;
    duk_context* ctx_;
    std::uint64_t workBefore_;
    duk_work_count countBefore_;
  };

  explicit Budget(Core& core);

  // Work is counted in units of about one bytecode instruction.
  void charge(std::uint64_t units) { usage_->work += units; }
  bool isSpent() const { return usage_->work > allowance_; }
  void divideAllowance(std::uint64_t parts) { allowance_ /= parts; }

  // Stops the run, and says what took the work: `known`, or else whatever the stack shows.
  void stopForWork(trace::Culprit known = trace::Culprit::Unknown);

  // For Duktape to call now and then, wherever it is.
  void poll();
  // See loop::Limits::isAbandoned. It also reports the progress.
  void stopIfAbandoned();

  // Whether the heap may have that many more bytes. After a no, Duktape collects garbage and asks again.
  bool admits(std::size_t bytes);
  // For memory outside the heap. Stops the run if there is no room.
  void reserve(std::size_t bytes);

  // Stops the run once the console has had too much.
  void chargeOutput(std::string_view text);

  // Around each entry into JavaScript.
  void beginTurn();
  void endTurn();

  // Stops the run, by default at the learner's present statement. It does not look into the heap.
  void stop(loop::StopReason reason);

 private:
  double shareOfAllowance(std::uint64_t work) const;
  void measureRoom();
  void reportBytes();
  [[noreturn]] void stopForMemory();

  Core* core_;
  loop::Machine* machine_;
  loop::Usage* usage_;
  std::uint64_t allowance_;
  std::uint64_t workBeforeTurn_ = 0;
  std::size_t reportedBytes_ = 0;  // This heap's part of Usage::memoryBytes.
  std::size_t room_ = 0;           // What the other heaps and the trace leave for this one.
  bool hasRefused_ = false;
};

}  // namespace loopscope::runtime
