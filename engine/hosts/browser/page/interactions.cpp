#include "hosts/browser/page/interactions.h"

#include <algorithm>
#include <utility>

#include "hosts/browser/task_queues.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

void Interactions::noteHandled(trace::JobId job, double started) {
  unanswered_.push_back({.given = readyTime(thread_->machine().trace().jobs[job]),
                         .started = started,
                         .finished = thread_->now(),
                         .job = job});
}

void Interactions::conclude() {
  // The one that has waited longest comes last, and so is the one that the page panel shows.
  std::ranges::reverse(unanswered_);
  for (trace::Interaction interaction : std::exchange(unanswered_, {})) {
    interaction.shown = thread_->now();
    thread_->record(trace::Event::ofInteraction(thread_->machine().trace().interactions.add(interaction)));
  }
}

}  // namespace loopscope::hosts::browser
