// A run's promises as chains, in which each promise was made by a `then` on the one before.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "teach/history.h"
#include "teach/words/catalogue.h"
#include "trace/replay.h"

namespace loopscope::teach {

enum class PromiseState : std::uint8_t { Pending, Following, Fulfilled, Rejected };
enum class ReactionState : std::uint8_t { Waiting, Queued, Running, Done };

struct Reaction {
  trace::JobId job = 0;
  ReactionState state = ReactionState::Done;
};

struct Link {
  trace::PromiseId promise = 0;
  PromiseState state = PromiseState::Pending;
  trace::TextId value = 0;
  Reaction maker;  // The callback whose result settles it, if it came from a `then`.
};

struct Chain {
  trace::PromiseId head = 0;          // Its first promise, shown or not.
  trace::PromiseId branchesFrom = 0;  // Set if this is not the first chain from that promise.
  std::size_t linksBefore = 0;        // Left out, as are those after.
  std::vector<Link> links;
  std::size_t linksAfter = 0;
  std::vector<Reaction> awaiters;  // What else still hangs on its last link: awaits and hidden jobs.
};

// Indexes the trace once, so that a step's chains cost little. The trace must outlive it.
class PromiseChains {
 public:
  explicit PromiseChains(const trace::Trace& trace);

  // For each chain that has begun, the promise to show of it. The chain that this step is about comes
  // first, then those that have a pending promise, and among equals the newest.
  std::vector<trace::PromiseId> ranked(std::size_t step) const;

  // That promise's chain, cut down to the links around it, or else to those from `first` on.
  Chain around(trace::PromiseId id, std::size_t step, std::size_t mostLinks,
               std::optional<std::size_t> first = {}) const;

  // The first of the ranked chains, oldest first.
  std::vector<Chain> at(std::size_t step, std::size_t mostChains, std::size_t mostLinks) const;

  std::size_t chainCount() const { return chains_.size(); }
  std::size_t longestChain() const;

  // The promise that this very step is about, or 0.
  trace::PromiseId changedAt(std::size_t step) const;
  std::size_t pendingAt(std::size_t step) const;

 private:
  struct Place {
    std::uint32_t chain = 0;
    std::uint32_t index = 0;
    trace::JobId maker = 0;
  };
  struct Change {
    EventIndex event = 0;
    trace::PromiseId promise = 0;
    std::uint32_t pending = 0;  // How many promises are, after it.
  };

  void addToChain(trace::PromiseId id);
  std::vector<Change>::const_iterator firstChangeAfter(EventIndex now) const;
  Link linkOf(trace::PromiseId id, EventIndex now) const;
  Reaction reactionOf(trace::JobId id, EventIndex now) const;

  const trace::Trace* trace_;
  History history_;
  std::vector<Place> places_;
  std::vector<std::vector<trace::PromiseId>> chains_;
  std::vector<trace::JobId> awaiters_;  // Sorted by their promises.
  std::vector<Change> changes_;
};

// What the hidden job is for that runs now, or is next to. Empty if there is none.
std::string explainHiddenJob(const trace::Replay& replay, const Catalogue& words);

}  // namespace loopscope::teach
