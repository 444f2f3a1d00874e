#include "app/desktop/workspace/built_in_course.h"

#include <map>
#include <string>

#include "base/embedded.h"
#include "teach/lessons/translation.h"

namespace loopscope::app {

std::string_view builtInFile(const std::filesystem::path& name) {
  return embedded::find("examples/" + name.generic_string()).value_or("");
}

const teach::Course& builtInCourse(std::string_view language) {
  constexpr std::string_view kIndex = "course.md";
  static std::map<std::string, teach::Course> courses;
  const auto [entry, isNew] = courses.try_emplace(std::string(language));
  if (isNew) {
    const std::string_view translation = builtInFile(teach::translationName(kIndex, language));
    entry->second =
        teach::mergeTranslation(teach::parseCourse(builtInFile(kIndex)), translation, language).text;
  }
  return entry->second;
}

std::vector<teach::CourseEntry> builtInLessons(std::string_view language) {
  std::vector<teach::CourseEntry> lessons;
  for (const teach::Chapter& chapter : builtInCourse(language).chapters) {
    lessons.insert(lessons.end(), chapter.lessons.begin(), chapter.lessons.end());
  }
  return lessons;
}

std::optional<teach::CourseEntry> findBuiltInLesson(std::string_view name, std::string_view language) {
  for (const teach::CourseEntry& lesson : builtInLessons(language)) {
    const std::filesystem::path program = lesson.program;
    if (lesson.id == name || program == name || program.filename() == name || program.stem() == name)
      return lesson;
  }
  return std::nullopt;
}

teach::Lesson builtInLesson(const teach::CourseEntry& entry, std::string_view language) {
  return teach::parseLesson(builtInFile(std::filesystem::path(entry.program).replace_extension(".md")),
                            builtInFile(teach::translationName(entry.program, language)), language);
}

}  // namespace loopscope::app
