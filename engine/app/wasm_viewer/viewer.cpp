// A viewer's life, and what all viewers share.
#include "app/wasm_viewer/viewer.h"

#include <utility>

#include "app/wasm_viewer/exports.h"
#include "base/json.h"
#include "model/languages.h"

namespace loopscope::app {

const char* reply(std::string text) {
  static std::string latest;
  latest = std::move(text);
  return latest.c_str();
}

}  // namespace loopscope::app

using namespace loopscope;
using app::reply;

// NOLINTBEGIN(readability-identifier-naming, cppcoreguidelines-owning-memory)
Viewer* viewer_create() {
  auto* viewer = new Viewer;
  viewer->stage.openValuesIn(viewer->application.values());
  viewer->stage.readMemoryFrom(viewer->application.memory());
  return viewer;
}

void viewer_destroy(Viewer* viewer) {
  delete viewer;
}

void viewer_add_language(const char* tag, const char* json) {
  model::catalogueOf(tag).add(json);
}

void viewer_seek(Viewer* viewer, std::size_t step) {
  viewer->application.player().seek(step);
}

bool viewer_tick(Viewer* viewer, double elapsedMs) {
  viewer->elapsedMs += static_cast<float>(elapsedMs);
  viewer->application.tick(elapsedMs);
  return viewer->application.player().isPlaying();
}

const char* viewer_take_requests(Viewer* viewer) {
  return reply(viewer->engine.takeRequests());
}

bool viewer_answer(Viewer* viewer, const char* kind, const char* bytes, std::size_t size) {
  const auto request = enums::named<model::RequestKind>(kind);
  return request && !viewer->engine.answer(*request, {bytes, size}) && model::isWorthReporting(*request);
}

bool viewer_update(Viewer* viewer) {
  viewer->stage.options().showsMemory = viewer->application.showsMemory();
  return viewer->application.update();
}

const char* viewer_controls() {
  json::Writer out;
  out.beginObject().field("speeds", model::kSpeeds).key("keys").beginObject();
  for (const model::Action action : enums::kAll<model::Action>)
    out.field(enums::name(action), model::keysOf(action));
  return reply(out.endObject().endObject().text());
}

const char* viewer_action_of_key(const char* key, bool isShifted) {
  const std::optional<model::Action> action = model::actionOfKey(key, isShifted);
  return action ? reply(std::string(enums::name(*action))) : "";
}

const char* viewer_parse_lesson(const char* markdown) {
  return reply(teach::toJson(teach::parseLesson(markdown)));
}

const char* viewer_parse_course(const char* markdown) {
  return reply(teach::toJson(teach::parseCourse(markdown)));
}
// NOLINTEND(readability-identifier-naming, cppcoreguidelines-owning-memory)
