#include "teach/words/core_users.h"

#include <algorithm>

#include "teach/words/shared_words.h"

namespace loopscope::teach {

CoreUsers coreUsersOf(const trace::Trace& trace, const trace::State& state, const Catalogue& words) {
  const auto nameOf = [&](trace::CoreWaiter user) {
    if (user.job == 0) return std::string(trace.text(trace.threads[user.thread].name));
    return words.text("shared.poolThread",
                      {{"number", std::ranges::find(state.pool, user.job) - state.pool.begin() + 1}});
  };
  CoreUsers users;
  for (const trace::CoreWaiter waiter : state.ready) users.ready.push_back(nameOf(waiter));
  for (std::size_t id = 0; id < state.threads.size(); ++id) {
    const auto thread = static_cast<trace::ThreadId>(id);
    const ThreadActivity activity = activityOf(trace, state, thread);
    if (activity == ThreadActivity::Running || activity == ThreadActivity::Spinning)
      users.running.push_back(nameOf({thread, 0}));
  }
  for (const trace::JobId job : state.pool) {
    if (job != 0 && std::ranges::count(state.ready, job, &trace::CoreWaiter::job) == 0)
      users.running.push_back(nameOf({0, job}));
  }
  // A wait of a few microseconds is not in the trace.
  while (users.running.size() > trace.setup.cores) {
    users.ready.insert(users.ready.begin(), users.running.back());
    users.running.pop_back();
  }
  return users;
}

}  // namespace loopscope::teach
