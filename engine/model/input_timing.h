// The virtual time at which an input that is given by hand arrives. It is a time that a person could have
// hit, so that the input keeps its meaning when the program is edited.
#pragma once

#include <optional>

#include "program/program.h"

namespace loopscope::model {

// Where the player stands.
struct Present {
  double time = 0;
  double nextStepTime = trace::kNever;
  double busyUntil = 0;  // When the page's thread next has nothing to do.
  bool isPlaying = false;
};

class InputTiming {
 public:
  double stamp(InputKind kind, Present present, double realMs);

  // The learner has gone to another step, so the next input does not follow on from the last.
  void forget() { last_.reset(); }

 private:
  struct Stamp {
    double time = 0;
    double realMs = 0;
  };

  std::optional<Stamp> last_;
};

}  // namespace loopscope::model
