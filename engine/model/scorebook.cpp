#include "model/scorebook.h"

#include <algorithm>
#include <utility>

namespace loopscope::model {

void Scorebook::record(Score score) {
  auto standing = std::ranges::find(standings_, score.question, &Standing::question);
  if (standing == standings_.end()) standing = standings_.insert(standing, {score.question});
  score.attempt = ++standing->attempts;
  standing->isPassed = standing->isPassed || score.isRight;

  for (const std::string& belief : score.avoided) std::erase(heldBeliefs_, belief);
  for (const std::string& belief : score.beliefs) std::erase(heldBeliefs_, belief);
  heldBeliefs_.insert(heldBeliefs_.begin(), score.beliefs.begin(), score.beliefs.end());

  latest_ = std::move(score);
  ++number_;
}

bool Scorebook::isPassed(std::string_view question) const {
  const auto standing = std::ranges::find(standings_, question, &Standing::question);
  return standing != standings_.end() && standing->isPassed;
}

}  // namespace loopscope::model
