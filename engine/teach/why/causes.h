// "Why?": who scheduled a job, when it was ready, and what it waited behind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

// One sentence, and the step that shows it.
struct Cause {
  std::string text;
  std::uint32_t step = 0;
  trace::JobId job = 0;  // Another job that the sentence names, of which one may ask why in turn.
};

struct Explanation {
  std::string title;          // The card's label, or the console line.
  std::vector<Cause> causes;  // In order of time.
  trace::JobId job = 0;
};

// Each reads the whole trace once: call it on a click, not for each frame.
Explanation explainJob(const trace::Trace& trace, trace::JobId job,
                       const Catalogue& words = Catalogue::english());

// For a console line (ConsoleLine::step), or a card on the stack (the current step).
Explanation explainStep(const trace::Trace& trace, std::size_t step,
                        const Catalogue& words = Catalogue::english());

// For a frame's card: who called it, from which line, and inside which job.
Explanation explainFrame(const trace::Trace& trace, trace::FrameId frame,
                         const Catalogue& words = Catalogue::english());

// For a shared cell: how it came by its value, or how it lost an update.
Explanation explainAccess(const trace::Trace& trace, trace::AccessId access,
                          const Catalogue& words = Catalogue::english());

// For a request to one of Node's servers: whose work it waited behind.
Explanation explainRequest(const trace::Trace& trace, trace::RequestId request,
                           const Catalogue& words = Catalogue::english());

// {title, job, causes: [{text, step, job}]}
std::string toJson(const Explanation& explanation);

}  // namespace loopscope::teach
