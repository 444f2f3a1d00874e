// Fetches puzzles. A front end opens each as it opens any program, since it keeps the texts.
#pragma once

#include <optional>

#include "model/engine.h"
#include "tutor/puzzles/puzzles.h"

namespace loopscope::model {

class Practice {
 public:
  explicit Practice(Engine& engine) : engine_(&engine) {}

  void request(const tutor::PuzzleWish& wish);
  void cancel();
  bool isWaiting() const { return isWaiting_; }

  // The last that has come. Empty if the tutor failed.
  const std::optional<tutor::Puzzle>& puzzle() const { return puzzle_; }
  unsigned number() const { return number_; }  // Counts up with each reply.

 private:
  Engine* engine_;
  std::optional<tutor::Puzzle> puzzle_;
  unsigned number_ = 0;
  bool isWaiting_ = false;
};

}  // namespace loopscope::model
