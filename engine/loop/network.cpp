#include "loop/network.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "loop/machine.h"

namespace loopscope::loop {

using trace::JobId;

namespace {

// With more options than this, the orders of many parallel requests would be too many to tell apart.
constexpr std::size_t kMostOptions = 8;

}  // namespace

JobId Network::answerAfter(const trace::Job& job, double latency, Action action) {
  Machine& machine = thread_->machine();
  trace::Table<trace::Job>& jobs = machine.trace().jobs;
  const JobId id = thread_->hold(job, std::move(action));
  double due = thread_->now() + latency;

  std::erase_if(answers_,
                [this](JobId other) { return !thread_->isWaiting(other) && !thread_->isQueued(other); });
  auto place =
      std::find_if(answers_.begin(), answers_.end(), [&](JobId other) { return jobs[other].due > due; });

  // Option n overtakes the n answers before it.
  std::vector<JobId> options{place == answers_.begin() ? id : *(place - 1)};
  for (auto rival = place; rival != answers_.begin() && options.size() < kMostOptions;
       options.push_back(id)) {
    if (due - jobs[*--rival].due > kRaceWindowMs) break;
  }
  const std::size_t overtaken =
      machine.policy().choose(trace::ChoiceKind::AnswerOrder, thread_->id(), thread_->now(), options);
  if (overtaken > 0) {
    place -= static_cast<std::ptrdiff_t>(overtaken);
    const auto rankOf = [&](JobId other) {
      return jobs[other].rank + (thread_->isWaiting(other) ? jobs[other].due : 0);
    };
    const double next = rankOf(*place);
    const double previous = place == answers_.begin() ? next - 1 : std::max(rankOf(*(place - 1)), next - 1);
    due = std::max(thread_->now(), jobs[*place].due);
    jobs.rows[id].rank = ((previous + next) / 2) - due;
  }
  answers_.insert(place, id);
  thread_->reschedule(id, due);
  return id;
}

}  // namespace loopscope::loop
