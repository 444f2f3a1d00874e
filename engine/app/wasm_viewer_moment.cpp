// A step's lasting name, for links. trace/moment.h describes its text.
#include <emscripten.h>

#include "app/wasm_viewer_state.h"
#include "trace/moment.h"

using namespace loopscope;

// NOLINTBEGIN(readability-identifier-naming): these are the names that JavaScript sees.
extern "C" {

EMSCRIPTEN_KEEPALIVE const char* viewer_moment_of(Viewer* viewer, std::size_t step) {
  return reply(trace::toText(trace::momentOf(viewer->player.trace(), step)));
}

// -1 if the text is not a moment.
EMSCRIPTEN_KEEPALIVE int viewer_step_of(Viewer* viewer, const char* text) {
  const auto moment = trace::parseMoment(text);
  return moment ? static_cast<int>(trace::stepOf(viewer->player.trace(), *moment)) : -1;
}
}
// NOLINTEND(readability-identifier-naming)
