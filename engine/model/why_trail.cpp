#include "model/why_trail.h"

#include <utility>

namespace loopscope::model {

bool WhyTrail::followSelection(const teach::Catalogue& words) {
  const Selection card = player_->selection();
  if (std::exchange(knownSelection_, card) == card || !card) return false;
  questions_.clear();
  add(card, 0, words);
  return true;
}

void WhyTrail::askOfStep(std::size_t step, const teach::Catalogue& words) {
  questions_.clear();
  add({}, step, words);
}

void WhyTrail::askFurther(trace::JobId job, const teach::Catalogue& words) {
  add({.job = job}, 0, words);
}

void WhyTrail::goBack() {
  if (!canGoBack()) return;
  questions_.pop_back();
  select(questions_.back().card);
}

void WhyTrail::clear() {
  questions_.clear();
  select({});
}

void WhyTrail::reword(const teach::Catalogue& words) {
  for (Question& question : questions_) question.answer = answerFor(question, words);
}

void WhyTrail::add(Selection card, std::size_t step, const teach::Catalogue& words) {
  Question& question = questions_.emplace_back(Question{card, step});
  question.answer = answerFor(question, words);
  select(card);
}

teach::Explanation WhyTrail::answerFor(const Question& question, const teach::Catalogue& words) const {
  const trace::Trace& trace = player_->trace();
  teach::Explanation answer;
  if (question.card.job != 0) {
    answer = teach::explainJob(trace, question.card.job, words);
  } else if (question.card.access != 0) {
    answer = teach::explainAccess(trace, question.card.access, words);
  } else if (question.card.request != 0) {
    answer = teach::explainRequest(trace, question.card.request, words);
  } else if (question.card.frame != 0) {
    answer = teach::explainFrame(trace, question.card.frame, words);
  } else {
    answer = teach::explainStep(trace, question.step, words);
  }
  // "Why that?" is offered only where it leads elsewhere.
  for (teach::Cause& cause : answer.causes) {
    if (cause.job == answer.job) cause.job = 0;
  }
  return answer;
}

void WhyTrail::select(Selection card) {
  player_->select(card);
  knownSelection_ = card;
}

}  // namespace loopscope::model
