#include "base/text.h"
#include "teach/lessons/stamp.h"
#include "teach/lessons/translation.h"
#include "teach/support.h"
#include "tutor/checks/messages.h"

namespace loopscope::teach::course_translations_test {

void checkNone(const std::string& file, const std::vector<FileError>& errors) {
  for (const FileError& error : errors) FAIL_CHECK(text::concat(file, ':', error.line, ": ", error.message));
}

template <typename Text>
Text checkTranslation(const Text& original, std::string_view name, std::string_view language) {
  const std::string file = "examples/" + translationName(name, language);
  if (!exists(sourcePath(file))) {
    checkNone(file, {{"It is missing."}});
    return original;
  }
  const std::string markdown = app::readText(sourcePath(file));
  const Merged<Text> merged = mergeTranslation(original, markdown, language);
  checkNone(file, merged.mismatches);
  checkNone(file, merged.remarks);
  if (merged.staleness) checkNone(file, {merged.staleness});
  if (!readStamp(markdown)) checkNone(file, {{"It has no stamp."}});
  return merged.text;
}

void checkLanguage(std::string_view language) {
  const Course original = parseCourse(app::readText(sourcePath("examples/course.md")));
  const Course course = checkTranslation(original, "course.md", language);
  REQUIRE_FALSE(course.chapters.empty());
  for (const Chapter& chapter : course.chapters) {
    for (const CourseEntry& entry : chapter.lessons) {
      const Lesson lesson = checkTranslation(lessonOf(entry), entry.program, language);
      if (lesson.translation.empty()) continue;
      CHECK(lesson.title == entry.title);
      CHECK_MESSAGE(parseLesson(lesson.translation).language == language, entry.program);
      checkNone(translationName(entry.program, language), tutor::findMissingMessages(lesson));
    }
  }
}

TEST_CASE("the whole course is translated, and each translation is of its original as that is now") {
  for (const Language& language : languages()) {
    if (language.tag != "en") checkLanguage(language.tag);
  }
}

}  // namespace loopscope::teach::course_translations_test
