// One thread's side of shared memory: where its accesses are in the learner's code, and which of them are
// steps.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <span>

#include "loop/threads/scheduler.h"
#include "runtime/duktape/shared.h"

namespace loopscope::runtime {

struct Core;
struct Native;

class Sharing final : public loop::Accessor {
 public:
  Sharing(Core& core, loop::Scheduler* scheduler) : core_(&core), scheduler_(scheduler) {}

  // Whether the run has any shared memory.
  bool isOn() const { return scheduler_ != nullptr && scheduler_->memory().exists(); }
  loop::SharedMemory& memory() const { return scheduler_->memory(); }
  trace::Cell cellOf(const duk_cell& cell) const;

  // Each of these may suspend the thread, and leaves by an exception if it has been halted meanwhile.
  void beforeStatement(trace::RangeId site);
  template <typename Use>
  auto access(duk_context* ctx, Use use) {
    begin(ctx);
    const auto result = use(memory(), *this);
    end();
    return result;
  }
  void spin(duk_context* ctx, std::span<const trace::Cell> cells);

  // Whether it has made an access since Progress::sites() was that, and whether memory is as it was then.
  bool hasAccessedSince(std::uint64_t sites) const { return accesses_ > 0 && sitesAtAccess_ >= sites; }
  bool isUpToDate() const { return memory().changes() == changesAtAccess_; }

  loop::Thread& thread() const override;
  trace::RangeId site() const override;
  bool isStep() const override { return isStep_; }
  void reveal() override;

 private:
  void begin(duk_context* ctx);
  void end();

  Core* core_;
  loop::Scheduler* scheduler_;
  duk_context* ctx_ = nullptr;
  std::uint64_t sitesAtAccess_ = 0;
  std::uint64_t changesAtAccess_ = 0;
  std::uint32_t accesses_ = 0;  // In the latest statement that has made any.
  bool isStep_ = false;
};

std::span<const Native> atomicsNatives();

}  // namespace loopscope::runtime
