// "Why?": the explanation on screen, and those that led to it by "Why that?".
#pragma once

#include <cstddef>
#include <vector>

#include "model/player.h"
#include "teach/causes.h"

namespace loopscope::model {

class WhyTrail {
 public:
  explicit WhyTrail(Player& player) : player_(&player) {}

  // Each starts a new trail. The first is false unless the learner has picked another card.
  bool followSelection(const teach::Catalogue& words);
  void askOfStep(std::size_t step, const teach::Catalogue& words);

  void askFurther(trace::JobId job, const teach::Catalogue& words);
  void goBack();
  void clear();
  void reword(const teach::Catalogue& words);

  // Null if nothing was asked.
  const teach::Explanation* explanation() const { return stops_.empty() ? nullptr : &stops_.back().answer; }
  bool canGoBack() const { return stops_.size() > 1; }

 private:
  struct Stop {
    Selection card;  // Without one, the question is of the step.
    std::size_t step = 0;
    teach::Explanation answer;
  };

  void add(Selection card, std::size_t step, const teach::Catalogue& words);
  teach::Explanation answerFor(const Stop& stop, const teach::Catalogue& words) const;
  void select(Selection card);

  Player* player_;
  std::vector<Stop> stops_;
  Selection knownSelection_;
};

}  // namespace loopscope::model
