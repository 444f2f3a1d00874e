// Rows of cards. They shrink as they grow in number, but keep their titles whole, and then fold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "ui/kit/card.h"
#include "ui/options.h"
#include "ui/usage/crowd.h"

namespace loopscope::ui {

struct CardList {
  std::size_t count = 0;
  std::function<Card(std::size_t)> at;  // Asked only for cards that may be shown.
  std::uint64_t number = 0;             // Tells the lists of one panel apart.
};

Need needOfCards(const Crowd& crowd, const Offer& offer);
void placeCards(Scene& scene, Rect area, const CardList& list);

// A queue on its track, the head at the left. `hint` is shown while it is empty.
Need needOfQueue(const Crowd& crowd, const Offer& offer);
void drawQueue(Scene& scene, Rect area, const std::deque<trace::JobId>& jobs, const std::string& hint = {},
               std::uint64_t number = 0);

void drawWaiting(Scene& scene, Rect area, const std::vector<trace::JobId>& jobs, const std::string& hint = {},
                 std::uint64_t number = 0);
std::vector<trace::JobId> waitingIn(const Scene& scene, const trace::ThreadState& thread, Panel place);

}  // namespace loopscope::ui
