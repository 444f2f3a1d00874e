#include "teach/timeline/promise_chains.h"

#include <algorithm>
#include <iterator>

#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using trace::EventKind;
using trace::JobId;
using trace::PromiseId;

// These keep a step cheap, however long the run.
constexpr std::size_t kMostAwaiters = 3;
constexpr std::size_t kMostJobsSearched = 50;

}  // namespace

PromiseChains::PromiseChains(const trace::Trace& trace)
    : trace_(&trace), history_(trace), places_(trace.promises.rows.size()) {
  std::vector<PromiseId> madeBy(trace.jobs.rows.size());
  PromiseId newest = 0;
  std::uint32_t pending = 0;
  for (EventIndex now = 0; now < trace.events.size(); ++now) {
    const PromiseId promise = trace.events[now].promise();
    const JobId id = trace.events[now].job();
    const EventKind kind = trace.events[now].kind;
    PromiseId changed = 0;
    if (kind == EventKind::PromiseNew && history_.promise(promise).created == now) {
      addToChain(promise);
      changed = newest = promise;
      ++pending;
    } else if (kind == EventKind::PromiseSettle || kind == EventKind::PromiseFollow) {
      changed = promise;
      if (kind == EventKind::PromiseSettle && pending > 0) --pending;
    } else if (kind >= EventKind::Wait && kind <= EventKind::Start && trace.jobs[id].promise != 0) {
      const trace::Job& job = trace.jobs[id];
      if (history_.job(id).created == now) {
        // `then` makes its promise, and at once the job that will settle it.
        const bool makesNewest = trace.promises[newest].parent == job.promise && places_[newest].maker == 0;
        if (makesNewest) {
          places_[newest].maker = id;
          madeBy[id] = newest;
        } else {
          awaiters_.push_back(id);
        }
      }
      const JobId first = isSuccessor(job, id) && job.card < id ? job.card : id;
      changed = madeBy[first] != 0 ? madeBy[first] : job.promise;
    }
    if (history_.promise(changed).created <= now &&
        trace.events[history_.promise(changed).created].kind == EventKind::PromiseNew) {
      changes_.push_back({now, changed, pending});
    }
  }
  std::stable_sort(awaiters_.begin(), awaiters_.end(), [&](JobId left, JobId right) {
    return trace.jobs[left].promise < trace.jobs[right].promise;
  });
}

void PromiseChains::addToChain(PromiseId id) {
  const PromiseId parent = trace_->promises[id].parent;
  auto chain = static_cast<std::uint32_t>(chains_.size());
  if (parent < places_.size() && !chains_.empty() && chains_[places_[parent].chain].back() == parent) {
    chain = places_[parent].chain;
  } else {
    chains_.emplace_back();
  }
  places_[id] = {chain, static_cast<std::uint32_t>(chains_[chain].size()), 0};
  chains_[chain].push_back(id);
}

std::vector<PromiseChains::Change>::const_iterator PromiseChains::firstChangeAfter(EventIndex now) const {
  return std::partition_point(changes_.begin(), changes_.end(),
                              [now](const Change& change) { return change.event <= now; });
}

PromiseId PromiseChains::changedAt(std::size_t step) const {
  const auto next = firstChangeAfter(trace_->steps[step]);
  return next != changes_.begin() && stepOf(*trace_, (next - 1)->event) == step ? (next - 1)->promise : 0;
}

std::size_t PromiseChains::pendingAt(std::size_t step) const {
  const auto next = firstChangeAfter(trace_->steps[step]);
  return next == changes_.begin() ? 0 : (next - 1)->pending;
}

std::size_t PromiseChains::longestChain() const {
  std::size_t longest = 0;
  for (const std::vector<PromiseId>& chain : chains_) longest = std::max(longest, chain.size());
  return longest;
}

std::vector<PromiseId> PromiseChains::ranked(std::size_t step) const {
  const EventIndex now = trace_->steps[step];
  const PromiseId changed = changedAt(step);
  std::vector<PromiseId> pending;
  std::vector<PromiseId> settled;
  if (changed != 0) pending.push_back(changed);
  for (auto chain = chains_.rbegin(); chain != chains_.rend(); ++chain) {
    if (changed != 0 && &*chain == &chains_[places_[changed].chain]) continue;
    const auto end = std::partition_point(chain->begin(), chain->end(),
                                          [&](PromiseId id) { return history_.promise(id).created <= now; });
    if (end == chain->begin()) continue;
    // A link settles only after the one before it.
    const auto open = std::partition_point(chain->begin(), end,
                                           [&](PromiseId id) { return history_.promise(id).settled <= now; });
    (open == end ? settled : pending).push_back(open == end ? end[-1] : *open);
  }
  pending.insert(pending.end(), settled.begin(), settled.end());
  return pending;
}

std::vector<Chain> PromiseChains::at(std::size_t step, std::size_t mostChains, std::size_t mostLinks) const {
  std::vector<PromiseId> shown = ranked(step);
  shown.resize(std::min(shown.size(), mostChains));
  std::vector<Chain> chains;
  chains.reserve(shown.size());
  for (const PromiseId id : shown) chains.push_back(around(id, step, mostLinks));
  std::sort(chains.begin(), chains.end(), [](const Chain& a, const Chain& b) { return a.head < b.head; });
  return chains;
}

Chain PromiseChains::around(PromiseId id, std::size_t step, std::size_t mostLinks,
                            std::optional<std::size_t> first) const {
  const EventIndex now = trace_->steps[step];
  const std::vector<PromiseId>& all = chains_[places_[id].chain];
  const auto exists = [&](PromiseId other) { return history_.promise(other).created <= now; };
  const auto length =
      static_cast<std::size_t>(std::partition_point(all.begin(), all.end(), exists) - all.begin());
  const std::size_t shown =
      std::min(length - std::min(first.value_or(0), length - 1), std::max<std::size_t>(mostLinks, 1));
  const std::size_t index = places_[id].index;

  Chain chain;
  chain.head = all.front();
  chain.branchesFrom = trace_->promises[all.front()].parent;
  chain.linksBefore = std::min(first.value_or(index - std::min(index, shown / 2)), length - shown);
  chain.linksAfter = length - shown - chain.linksBefore;
  for (std::size_t i = 0; i < shown; ++i) chain.links.push_back(linkOf(all[chain.linksBefore + i], now));

  const PromiseId last = all[length - 1];
  const auto end = std::partition_point(awaiters_.begin(), awaiters_.end(), [&](JobId job) {
    return std::pair(trace_->jobs[job].promise, history_.job(job).created) <= std::pair(last, now);
  });
  for (auto job = end;
       job != awaiters_.begin() && chain.awaiters.size() < kMostAwaiters && chain.linksAfter == 0;) {
    const Reaction reaction = reactionOf(*--job, now);
    if (trace_->jobs[*job].promise != last || reaction.state == ReactionState::Done) break;
    chain.awaiters.insert(chain.awaiters.begin(), reaction);
  }
  return chain;
}

Link PromiseChains::linkOf(PromiseId id, EventIndex now) const {
  const PromiseHistory& life = history_.promise(id);
  Link link{.promise = id, .maker = reactionOf(places_[id].maker, now)};
  if (life.settled <= now) {
    const trace::Event& settle = trace_->events[life.settled];
    link.state = settle.isRejected() ? PromiseState::Rejected : PromiseState::Fulfilled;
    link.value = settle.preview();
  } else if (life.followed <= now) {
    link.state = PromiseState::Following;
  }
  return link;
}

Reaction PromiseChains::reactionOf(JobId id, EventIndex now) const {
  if (const JobId successor = history_.job(id).successor; history_.job(successor).queued <= now)
    id = successor;
  const JobHistory& life = history_.job(id);
  if (id == 0 || std::min(life.finished, life.cancelled) <= now) return {id, ReactionState::Done};
  if (life.started <= now) return {id, ReactionState::Running};
  return {id, life.queued <= now ? ReactionState::Queued : ReactionState::Waiting};
}

std::string explainHiddenJob(const trace::Replay& replay, const Catalogue& words) {
  const trace::ThreadState& thread = replay.state().threads[replay.event().thread];
  const std::deque<JobId>& queue = thread.queue(trace::Queue::Microtask);
  std::vector<JobId> jobs = thread.running;
  std::copy_n(queue.begin(), std::min(queue.size(), kMostJobsSearched), std::back_inserter(jobs));
  const Wording name(replay.trace(), words);
  for (const JobId id : jobs) {
    const HiddenJob kind = hiddenKind(replay.trace().jobs[id]);
    if (kind != HiddenJob::None) return name.about(id, keyOf("promises.hidden.", kind));
  }
  return {};
}

}  // namespace loopscope::teach
