#include "tutor/puzzles/puzzles.h"

namespace loopscope::tutor {

Puzzle findPuzzle(const Context&, const PuzzleWish&) {
  return {};
}

}  // namespace loopscope::tutor
