// The teaching tools that need only the trace on screen, or no trace. Those that run the program again are
// in wasm_engine.cpp. Each returns the JSON that its header in teach/ describes.
#include <emscripten.h>

#include "app/wasm_viewer_state.h"
#include "teach/causes.h"
#include "teach/lesson.h"
#include "teach/prediction.h"

using namespace loopscope;

// NOLINTBEGIN(readability-identifier-naming): these are the names that JavaScript sees.
extern "C" {

EMSCRIPTEN_KEEPALIVE const char* viewer_explain_job(Viewer* viewer, unsigned job) {
  ui::Stage& stage = viewer->stage;
  return reply(teach::toJson(teach::explainJob(viewer->player.trace(), job, *stage.options().words)));
}

EMSCRIPTEN_KEEPALIVE const char* viewer_explain_step(Viewer* viewer, std::size_t step) {
  ui::Stage& stage = viewer->stage;
  return reply(teach::toJson(teach::explainStep(viewer->player.trace(), step, *stage.options().words)));
}

EMSCRIPTEN_KEEPALIVE const char* viewer_exercise(Viewer* viewer) {
  return reply(teach::toJson(teach::makeExercise(viewer->player.trace())));
}

EMSCRIPTEN_KEEPALIVE const char* viewer_parse_lesson(const char* markdown) {
  return reply(teach::toJson(teach::parseLesson(markdown)));
}

EMSCRIPTEN_KEEPALIVE const char* viewer_parse_course(const char* markdown) {
  return reply(teach::toJson(teach::parseCourse(markdown)));
}
}
// NOLINTEND(readability-identifier-naming)
