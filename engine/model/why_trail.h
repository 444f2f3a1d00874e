// "Why?": the explanation on screen, and those that led to it by "Why that?".
#pragma once

#include <cstddef>
#include <vector>

#include "model/player.h"
#include "teach/why/causes.h"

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
  const teach::Explanation* explanation() const {
    return questions_.empty() ? nullptr : &questions_.back().answer;
  }
  bool canGoBack() const { return questions_.size() > 1; }

 private:
  struct Question {
    Selection card;  // Without one, the question is of the step.
    std::size_t step = 0;
    teach::Explanation answer;
  };

  void add(Selection card, std::size_t step, const teach::Catalogue& words);
  teach::Explanation answerFor(const Question& question, const teach::Catalogue& words) const;
  void select(Selection card);

  Player* player_;
  std::vector<Question> questions_;
  Selection knownSelection_;
};

}  // namespace loopscope::model
