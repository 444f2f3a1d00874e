// The rows that only a page has: forced layouts, the compositor's motions, and the parts of each interaction.
#pragma once

#include "teach/timeline/tracks.h"

namespace loopscope::teach {

void addPageTracks(const trace::Trace& trace, Tracks& tracks);

}  // namespace loopscope::teach
