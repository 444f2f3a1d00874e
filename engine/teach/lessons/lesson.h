// A lesson's Markdown file, and the index of a course. docs/lessons.md gives both formats.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "teach/lessons/challenge.h"
#include "teach/lessons/prose.h"
#include "teach/lessons/question.h"
#include "trace/replay.h"

namespace loopscope::teach {

struct FileError {
  std::string message;  // Empty if the file is sound.
  unsigned line = 0;

  explicit operator bool() const { return !message.empty(); }
};

// Appears while the step is on that line.
struct LineNote {
  std::string file;  // Empty for the lesson's own program.
  unsigned line = 0;
  Prose text;
};

// A "## Check:" section. The learner sees only its title, and tutor/checks/ reads the rest.
struct CheckText {
  std::string title;
  Prose blocks;
  unsigned line = 0;
};

struct Lesson {
  std::string source;  // The Markdown.
  std::string title;
  Prose goal;
  Prose body;
  std::vector<LineNote> notes;
  std::vector<Question> questions;  // "## Predict" is one too.
  Prose answer;                     // Shown once the learner has earned it, or asks.
  std::vector<CheckText> checks;
  Prose checkSetup;  // What all the checks share: the section "## Checks".
  std::optional<Challenge> challenge;
  bool showsMemory = false;
  FileError error;
};

Lesson parseLesson(std::string_view markdown);

// The note for the replay's step, or null.
const LineNote* noteAt(const Lesson& lesson, const trace::Replay& replay);

struct CourseEntry {
  std::string title;
  std::string program;  // "promises/await.js". Its other files share the stem: await.md, await.html.

  // Its address, which a move to another folder leaves as it is: "await". Lessons that share a stem keep
  // their folders in it.
  std::string id;
};

struct Chapter {
  std::string title;
  Prose introduction;
  std::vector<CourseEntry> lessons;
};

struct Course {
  std::string title;
  Prose introduction;
  std::vector<Chapter> chapters;
  FileError error;
};

Course parseCourse(std::string_view markdown);

// Both give {error: {line, message}} for an unsound file. Prose is
// [{kind, runs: [{text, code, strong, emphasis, link, image, cell}]}].

// {title, goal, body, notes: [{file, line, text}], questions: [{kind, text, explanation, choices: [Prose]}],
// answer, checks: [title], challenge}
std::string toJson(const Lesson& lesson);

// {title, introduction, chapters: [{title, introduction, lessons: [{title, program, id}]}]}
std::string toJson(const Course& course);

}  // namespace loopscope::teach
