#include "model/practice.h"

#include <utility>

#include "model/consult.h"

namespace loopscope::model {

void Practice::request(const tutor::PuzzleWish& wish) {
  isWaiting_ = true;
  consult<tutor::Puzzle>(*engine_, tutor::Service::Puzzle, {}, wish, teach::Catalogue::english(),
                         [this](std::optional<tutor::Puzzle> puzzle) {
                           puzzle_ = std::move(puzzle);
                           isWaiting_ = false;
                           ++number_;
                         });
}

void Practice::cancel() {
  if (std::exchange(isWaiting_, false)) engine_->cancel(RequestKind::Puzzle);
}

}  // namespace loopscope::model
