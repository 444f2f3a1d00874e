#include "app/desktop/workspace/built_in_index.h"

#include "app/desktop/workspace/workspace.h"
#include "tutor/course/package.h"

namespace loopscope::app {

tutor::SearchIndex builtInIndex(const std::string& language) {
  tutor::WholeCourse course;
  course.contents = builtInCourse();
  const bool isTranslated = language != course.contents.language;
  if (isTranslated) course.translations.emplace(language, builtInCourse(language));
  for (const teach::CourseEntry& listed : builtInLessons()) {
    tutor::CourseLesson& entry = course.lessons.emplace_back();
    entry.id = listed.id;
    entry.program = Workspace::fromLesson(listed.program).program();
    entry.lesson = builtInLesson(listed);
    if (isTranslated) entry.translations.emplace(language, builtInLesson(listed, language));
  }
  return tutor::indexCourse(course, language);
}

}  // namespace loopscope::app
