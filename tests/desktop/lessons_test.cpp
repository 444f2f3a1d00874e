#include <doctest/doctest.h>

#include "app/desktop/workspace/workspace.h"

namespace loopscope::app {
namespace {

TEST_CASE("a lesson opens by its address, with its files, wherever its folder is") {
  for (const char* name : {"worker-has-no-dom", "worker-has-no-dom.js", "workers/worker-has-no-dom.js"}) {
    const Workspace workspace = Workspace::fromLesson(name);
    const Program program = workspace.program();
    CHECK(program.name == "worker-has-no-dom.js");
    CHECK_FALSE(program.html.empty());
    CHECK(program.files.contains("worker.js"));
    CHECK(workspace.lesson().has_value());
  }
  CHECK_THROWS(Workspace::fromLesson("workers"));
}

TEST_CASE("a built-in lesson and the index come in each language, under the same addresses") {
  const teach::CourseEntry entry = findBuiltInLesson("zero-delay", "fa").value();
  const Workspace workspace = Workspace::fromLesson(entry.id);
  const teach::Lesson lesson = workspace.lessonIn("fa").value();
  CHECK(lesson.language == "fa");
  CHECK(lesson.title == entry.title);
  CHECK(lesson.title == builtInLesson(entry, "fa").title);
  CHECK(workspace.lessonIn("en")->title == findBuiltInLesson("zero-delay")->title);
}

TEST_CASE("a link in a built-in lesson finds another by its text or its program") {
  const LessonFolder folder = Workspace::fromLesson(builtInLessons().at(0).program).lessonFolder();
  CHECK(folder.findLesson("../workers/worker-has-no-dom.md") == "workers/worker-has-no-dom.js");
  CHECK(folder.findLesson("../workers/worker-has-no-dom.js#top") == "workers/worker-has-no-dom.js");
  CHECK_FALSE(folder.findLesson("../course.md"));
  CHECK_FALSE(folder.read("../course.md"));
}

}  // namespace
}  // namespace loopscope::app
