#include "app/course/course_translations.h"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "app/files/program_files.h"
#include "teach/lessons/stamp.h"
#include "teach/lessons/translation.h"
#include "teach/words/catalogue.h"
#include "tutor/checks/messages.h"

namespace loopscope::app {
namespace {

template <typename Text>
void readTranslationsOf(CourseFolder& folder, std::string_view file, const Text& original,
                        tutor::ByLanguage<Text>& translations) {
  for (const teach::Language& language : teach::languages()) {
    const std::string name = teach::translationName(file, language.tag);
    const bool isOwnLesson =
        std::ranges::count(folder.course.lessons, name, &tutor::CourseLesson::textFile) > 0;
    if (language.tag == original.language || isOwnLesson || !findInside(folder.path, name)) continue;
    const auto note = [&](std::vector<std::string>& list, const std::vector<teach::FileError>& errors) {
      for (const teach::FileError& error : errors)
        list.push_back(folder.describe(name, error.line, error.message));
    };

    const std::string markdown = readBytes(folder.path / name);
    teach::Merged<Text> merged = teach::mergeTranslation(original, markdown, language.tag);
    if (!merged.mismatches.empty()) {
      // Without a stamp, it may be a file that only happens to have such a name.
      const bool isMeant = teach::readStamp(markdown).has_value();
      note(isMeant ? folder.mistakes : folder.remarks, merged.mismatches);
      if (!isMeant) note(folder.remarks, {{"Leaving this out, since it does not match its original."}});
      continue;
    }
    if (merged.staleness) note(folder.remarks, {merged.staleness});
    note(folder.remarks, merged.remarks);
    if constexpr (std::is_same_v<Text, teach::Lesson>)
      note(folder.remarks, tutor::findMissingMessages(merged.text));
    translations.emplace(language.tag, std::move(merged.text));
  }
}

}  // namespace

void readTranslations(CourseFolder& folder) {
  tutor::WholeCourse& course = folder.course;
  if (!course.contents.error)
    readTranslationsOf(folder, tutor::kCourseIndex, course.contents, course.translations);
  for (tutor::CourseLesson& entry : course.lessons) {
    if (entry.isWhole) readTranslationsOf(folder, entry.textFile, entry.lesson, entry.translations);
  }
}

}  // namespace loopscope::app
