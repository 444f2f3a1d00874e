// What a banner says of a run that went wrong, and where it points.
#pragma once

#include <string>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

struct OutcomeNotice {
  std::string say;
  trace::RangeId range = 0;
};

// The reason that stopped the run comes first, then a file that failed to load. With neither, how it ended.
OutcomeNotice outcomeNotice(const trace::Trace& trace, const Catalogue& words = Catalogue::english());

// Empty unless trace::hasLoadFailure().
std::string describeLoadFailure(const trace::Trace& trace, const Catalogue& words = Catalogue::english());

// Empty unless the run has one.
std::string describeDeafListener(const trace::Trace& trace, const Catalogue& words = Catalogue::english());

// Empty unless some were taken for TypeScript, in a file that JavaScript could read too.
std::string describeTypeArguments(const trace::Trace& trace, const Catalogue& words = Catalogue::english());

}  // namespace loopscope::teach
