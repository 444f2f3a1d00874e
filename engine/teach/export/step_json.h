// A step and a whole run as JSON. docs/steps.md lists the fields.
#pragma once

#include <cstddef>
#include <string>

#include "teach/words/catalogue.h"
#include "trace/replay.h"

namespace loopscope::teach {

inline constexpr std::size_t kListLimit = 200;

// One line. A longer stack or queue than `listLimit` is shortened, and "counts" gives its real length.
std::string stepJson(const trace::Replay& replay, const Catalogue& words = Catalogue::english(),
                     std::size_t listLimit = kListLimit);

// {ending, status, say, message, file, line, column, range: [begin, end], loadFailed, wantsBrowser,
// wantsNode, ranAsModule}. The sentence and the place are those of outcomeNotice().
std::string outcomeJson(const trace::Trace& trace, const Catalogue& words = Catalogue::english());

}  // namespace loopscope::teach
