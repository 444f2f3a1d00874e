#include "tutor/search/requests.h"

#include "program/program_json.h"
#include "teach/lessons/translation.h"
#include "tutor/course/package.h"
#include "tutor/search/search.h"
#include "tutor/wire.h"

namespace loopscope::tutor {
namespace {

// One that does not match its original is not shown to the reader, so it is not searched either.
void addSoundTranslation(auto& translations, const auto& original, std::string_view markdown,
                         const std::string& language) {
  if (markdown.empty() || original.error) return;
  const auto merged = teach::mergeTranslation(original, markdown, language);
  if (merged.mismatches.empty()) translations.emplace(language, merged.text);
}

}  // namespace

std::string indexLessons(std::string_view request) {
  const json::Document document(request);
  const json::Value given = document.root();
  const std::string language(given["language"].string());
  WholeCourse course;
  course.contents = teach::parseCourse(given["markdown"].string());
  addSoundTranslation(course.translations, course.contents, given["translation"].string(), language);
  for (const json::Value lesson : given["lessons"].items()) {
    CourseLesson& entry = course.lessons.emplace_back();
    entry.id = lesson["id"].string();
    entry.program = programFrom(lesson["program"]);
    entry.lesson = teach::parseLesson(lesson["markdown"].string());
    addSoundTranslation(entry.translations, entry.lesson, lesson["translation"].string(), language);
  }
  return toJson(indexCourse(course, language));
}

std::string findLessons(std::string_view request) {
  const json::Document document(request);
  SearchIndex index;
  wire::read(document.root()["index"], index);
  return toJson(LessonSearch(index).find(document.root()["query"].string()));
}

}  // namespace loopscope::tutor
