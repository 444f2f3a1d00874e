#include "model/why_trail.h"

#include <utility>

namespace loopscope::model {

bool WhyTrail::followSelection(const teach::Catalogue& words) {
  const Selection card = player_->selection();
  if (std::exchange(knownSelection_, card) == card || !card) return false;
  stops_.clear();
  add(card, 0, words);
  return true;
}

void WhyTrail::askOfStep(std::size_t step, const teach::Catalogue& words) {
  stops_.clear();
  add({}, step, words);
}

void WhyTrail::askFurther(trace::JobId job, const teach::Catalogue& words) {
  add({.job = job}, 0, words);
}

void WhyTrail::goBack() {
  if (!canGoBack()) return;
  stops_.pop_back();
  select(stops_.back().card);
}

void WhyTrail::clear() {
  stops_.clear();
  select({});
}

void WhyTrail::reword(const teach::Catalogue& words) {
  for (Stop& stop : stops_) stop.answer = answerFor(stop, words);
}

void WhyTrail::add(Selection card, std::size_t step, const teach::Catalogue& words) {
  Stop& stop = stops_.emplace_back(Stop{card, step});
  stop.answer = answerFor(stop, words);
  select(card);
}

teach::Explanation WhyTrail::answerFor(const Stop& stop, const teach::Catalogue& words) const {
  const trace::Trace& trace = player_->trace();
  if (stop.card.job != 0) return teach::explainJob(trace, stop.card.job, words);
  if (stop.card.frame != 0) return teach::explainFrame(trace, stop.card.frame, words);
  return teach::explainStep(trace, stop.step, words);
}

void WhyTrail::select(Selection card) {
  player_->select(card);
  knownSelection_ = card;
}

}  // namespace loopscope::model
