// The rules of progress, from JSON to JSON. web/src/progress/rules.ts gives the shapes.
#include <string>

#include "app/wasm_viewer/exports.h"
#include "app/wasm_viewer/viewer.h"
#include "base/json.h"
#include "teach/progress/rules.h"
#include "tutor/beliefs/belief.h"
#include "tutor/puzzles/puzzles.h"

using namespace loopscope;
using app::reply;
namespace progress = teach::progress;

namespace {

progress::Record recordFrom(const char* text) {
  return progress::readRecord(json::Document(text).root());
}

progress::Answer answerFrom(json::Value given) {
  const auto textOf = [&](std::string_view key) { return std::string(given[key].string()); };
  const auto namesOf = [&](std::string_view key) {
    progress::Names names;
    for (const json::Value name : given[key].items()) names.emplace_back(name.string());
    return names;
  };
  return {.question = textOf("question"),
          .attempt = given["attempt"].integer(),
          .isRight = given["right"].boolean(),
          .isEdited = given["edited"].boolean(),
          .beliefs = namesOf("beliefs"),
          .avoided = namesOf("avoided"),
          .subject = textOf("subject"),
          .lesson = textOf("lesson"),
          .needs = namesOf("needs"),
          .topic = textOf("topic"),
          .level = given["level"].integer(1),
          .day = textOf("day"),
          .time = given["time"].number()};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
const char* viewer_progress_fault(const char* record) {
  const auto fault = progress::faultOf(json::Document(record).root());
  return fault ? reply(std::string(enums::name(*fault))) : "";
}

const char* viewer_progress_answer(const char* record, const char* answer) {
  const progress::Answer given = answerFrom(json::Document(answer).root());
  return progress::counts(given) ? reply(toJson(withAnswer(recordFrom(record), given))) : "null";
}

const char* viewer_progress_played(const char* record, const char* play) {
  const progress::Answer given = answerFrom(json::Document(play).root());
  return reply(toJson(withLessonPlayed(recordFrom(record), given.lesson, given.day)));
}

const char* viewer_progress_merge(const char* record, const char* other) {
  return reply(toJson(merged(recordFrom(record), recordFrom(other))));
}

const char* viewer_progress_summary(const char* record, const char* today) {
  const progress::Summary summary = summarize(recordFrom(record), today);
  json::Writer out;
  out.beginObject().field("doneLessons", summary.doneLessons).field("streak", summary.streak);
  out.field("longestStreak", summary.longestStreak).field("hasWorkedToday", summary.hasWorkedToday);
  out.key("beliefs").beginArray();
  for (const progress::BeliefStanding& standing : summary.beliefs) {
    // A later release's record may name others.
    for (const tutor::Belief& belief : tutor::beliefs()) {
      if (belief.id != standing.id) continue;
      out.beginObject().field("id", belief.id).field("lesson", belief.lesson);
      out.field("timesShown", standing.timesShown).field("questionsLeft", standing.questionsLeft).endObject();
    }
  }
  out.endArray().key("topics").beginArray();
  for (const auto& [id, topic, isReadyForMore] : summary.topics) {
    if (!enums::named<tutor::Topic>(id) || topic.level > tutor::kHighestLevel) continue;
    const bool goesUp = isReadyForMore && topic.level < tutor::kHighestLevel;
    out.beginObject().field("topic", id).field("level", topic.level).field("run", topic.run);
    out.field("solved", topic.solved).field("nextLevel", topic.level + (goesUp ? 1 : 0)).endObject();
  }
  return reply(out.endArray().endObject().text());
}
// NOLINTEND(readability-identifier-naming)
