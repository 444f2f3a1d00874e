// Decides when a loop or a chain of microtasks has gone on long enough to try a proof, and stops the run if
// one succeeds. A loop that only another thread can end is a spin: its thread waits for that.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "compile/tables.h"
#include "loop/stop_reason.h"

namespace loopscope::runtime {

struct Core;

namespace endless {

struct Proof;

class Watch {
 public:
  explicit Watch(Core& core);

  // The top frame has reached a LoopIteration or an Enter site, and that has been recorded.
  void atIteration(duk_context* ctx, compile::SiteId id);
  void atEnter(duk_context* ctx, compile::SiteId id);

  // A worker that prints as it spins is left to run, since it may be terminated. This is why it cannot end.
  const std::optional<loop::StopReason>& proved() const { return proved_; }

 private:
  // The next attempt comes at whichever is reached first.
  struct Due {
    std::uint64_t iterations = 0;
    std::uint64_t work = 0;
  };

  void trySpin(duk_context* ctx, compile::SiteId id);
  bool isLoopDue();
  bool isChainDue();
  void tryChain(duk_context* ctx, compile::SiteId id);
  bool isAloneInQueues(const Proof& proof) const;
  std::optional<Proof> prove(duk_context* ctx, compile::SiteId id);
  void conclude(duk_context* ctx, compile::SiteId id, const Proof& proof, trace::Ending ending);

  Core* core_;
  std::vector<Due> loops_;
  std::map<compile::LoopId, std::uint64_t> spinsDue_;  // In iterations.
  std::uint64_t chainDue_;
  std::map<compile::SiteId, int> provedLinks_;  // In a row. Negative once one has failed.
  std::int64_t stepsLeft_;
  std::optional<loop::StopReason> proved_;
};

}  // namespace endless
}  // namespace loopscope::runtime
