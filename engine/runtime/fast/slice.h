// One transaction of the fast path: see fast_path.h. A thread has at most one open at a time.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "runtime/fast/fast_path.h"
#include "runtime/fast/hot_spot.h"

namespace loopscope::runtime::fast {

struct FastPath::Workspace {
  std::vector<std::unique_ptr<HotSpot>> spots;  // By site.
  SiteIndex sites;
  std::vector<Found> found;
  std::vector<Value> characters;  // Empty until some code reads one from a string.
  State state;
  // Writing the variables back needs room of its own.
  std::array<duk_fast_change, kJournalSize + kSharedRegisters> changes;
};

class Slice {
 public:
  explicit Slice(Core* core) : core_(core) {}

  // The Enter site of a function of the learner's, or kNone.
  compile::SiteId enterSiteOf(Value function);
  // Whether the fast path may be tried at that LoopIteration or Enter. It is quick to say no.
  bool admits(compile::SiteId site);
  // After admits(). Unless this fails, the slice must be closed before anything else uses the heap.
  bool open(const Entry& entry);
  bool isOpen() const { return routine_ != nullptr; }

  Exit runIterations();
  // `this` comes first. The result is borrowed, or failed. The call is taken back unless it is committed.
  Value call(std::span<const Value> arguments);
  void commit() { state_->commit(routine_->region()); }
  bool isFull() const { return state_->isFull(); }
  duk_fast_journal* journal() { return &state_->journal; }

  // Takes back what is not committed, and writes the variables back. Borrowed values are still good.
  void restoreHeap();
  // Does that if it has not been done. Then it frees what was overwritten, and counts, which moves the clock.
  void close();

 private:
  bool link(const Entry& entry);
  std::optional<Region> buildRegion(const Entry& entry);
  bool load(const Entry& entry);
  void count();
  void judge();
  void pay(std::int64_t effort);

  Core* core_;
  FastPath::Workspace* workspace_ = nullptr;
  State* state_ = nullptr;
  compile::SiteId site_ = compile::kNone;
  HotSpot* spot_ = nullptr;
  Routine* routine_ = nullptr;
  Exit exit_ = Exit::Returned;
  bool isRestored_ = false;
  bool isOutdated_ = false;
};

}  // namespace loopscope::runtime::fast
