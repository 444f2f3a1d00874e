// Tells apart the jobs of one text that would have the same name: two runs of tick(), say.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

struct Mention {
  Argument name;
  trace::JobId job = 0;
  std::string prints;  // A line by which a learner knows it, if any.
};

// Adds to each name that two different jobs share what it prints, or else its number among its namesakes.
void tellApart(std::span<Mention> mentions, const trace::Trace& trace, const Catalogue& words);

// The same, for a reader who must pick each job out of the whole run.
void tellFromAllOthers(std::span<Mention> mentions, const trace::Trace& trace, const Catalogue& words);

}  // namespace loopscope::teach
