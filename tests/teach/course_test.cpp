#include <set>

#include "teach/lessons/lesson.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

void checkLesson(const CourseEntry& entry) {
  INFO(entry.program);
  const Lesson lesson = lessonOf(entry);
  REQUIRE_FALSE(lesson.error);
  CHECK(lesson.title == entry.title);
  CHECK_FALSE(
      (lesson.goal.empty() || (lesson.questions.empty() && lesson.checks.empty()) || lesson.answer.empty()));

  if (lesson.notes.empty()) return;
  const trace::Trace trace = hosts::simulate(app::loadProgram(sourcePath("examples") / entry.program));
  trace::Replay replay(trace);
  std::set<const LineNote*> seen;
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    seen.insert(noteAt(lesson, replay));
  }
  for (const LineNote& note : lesson.notes) CHECK_MESSAGE(seen.contains(&note), "line " << note.line);
}

TEST_CASE("each lesson of the course is whole, and each of its notes appears") {
  for (const CourseEntry& entry : courseEntries()) checkLesson(entry);
}

}  // namespace
}  // namespace loopscope::teach
