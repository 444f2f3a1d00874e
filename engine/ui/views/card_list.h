// Rows of cards that shrink, and then fold with a count, when there are too many.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "ui/kit/card.h"
#include "ui/options.h"

namespace loopscope::ui {

// Asks only for the cards that it shows.
void placeCards(Scene& scene, Rect area, std::size_t count, const std::function<Card(std::size_t)>& cardAt);

// A queue on its track, the head at the left. `hint` is shown while it is empty.
void drawQueue(Scene& scene, Rect area, const std::deque<trace::JobId>& jobs, const std::string& hint = {});

// A job's card, with a countdown if its time is known.
Card waitingCard(const Scene& scene, trace::JobId id);
void drawWaiting(Scene& scene, Rect area, const std::vector<trace::JobId>& jobs,
                 const std::string& hint = {});
std::vector<trace::JobId> waitingIn(const Scene& scene, const trace::ThreadState& thread, Panel place);

// Empty for none.
std::string countBadge(std::size_t count);

}  // namespace loopscope::ui
