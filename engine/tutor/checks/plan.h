// A lesson's "## Checks" and "## Check:" sections, read into what to run and what to ask of the run.
#pragma once

#include <string>
#include <vector>

#include "program/harness.h"
#include "teach/lessons/lesson.h"
#include "teach/words/phrasebook.h"
#include "tutor/checks/expectation.h"

namespace loopscope::tutor {

struct CheckPlan {
  std::string title;
  unsigned line = 0;
  Harness harness;
  std::vector<Expectation> expectations;
  std::vector<unsigned> codeLines;  // The lesson's line for each line of the harness's code.
  teach::FileError error;
  teach::Phrasebook messages;  // For what its code says.

  bool wants(Expectation::Kind kind) const;
};

CheckPlan planCheck(const teach::Prose& shared, const teach::CheckText& check);

}  // namespace loopscope::tutor
