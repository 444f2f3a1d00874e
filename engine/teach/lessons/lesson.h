// A lesson's Markdown file, and the index of a course. docs/lessons.md gives both formats.
#pragma once

#include <cstddef>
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
  unsigned headingLine = 0;
};

// A "## Check:" section. The learner sees only its title, and tutor/checks/ reads the rest.
struct CheckText {
  std::string title;
  Prose blocks;
  unsigned line = 0;
};

// What a check's code says, with {gaps} for what it fills in.
struct CheckMessage {
  std::string original;
  std::string translation;
};

struct Lesson {
  std::string source;  // The original's Markdown.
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
  unsigned version = 1;

  // That of its words. An original does not say, so it is told by its script, and is English if in doubt.
  std::string language = "en";
  // Only of a lesson that has a translation's words: see translation.h.
  std::string translation;  // Its Markdown.
  bool isByModel = false;
  std::vector<CheckMessage> messages;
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
  unsigned line = 0;
};

struct Chapter {
  std::string title;
  Prose introduction;
  std::vector<CourseEntry> lessons;
  unsigned line = 0;
};

// The chapters from its first up to the next part's.
struct Part {
  std::string title;
  Prose introduction;
  std::size_t firstChapter = 0;
  unsigned line = 0;
};

struct Course {
  std::string title;
  Prose introduction;
  std::vector<Part> parts;  // There may be none, and chapters may come before the first.
  std::vector<Chapter> chapters;
  FileError error;

  // As a lesson's.
  std::string source;
  unsigned version = 1;
  std::string language = "en";
  std::string translation;
  bool isByModel = false;
};

Course parseCourse(std::string_view markdown);

// Both give {error: {line, message}} for an unsound file. Prose is
// [{kind, runs: [{text, code, strong, emphasis, link, image, cell}]}].

// {title, language, goal, body, notes: [{file, line, text}],
// questions: [{kind, text, explanation, choices: [Prose]}], answer, checks: [title], challenge}
std::string toJson(const Lesson& lesson);

// {title, language, introduction, parts: [{title, introduction, firstChapter}],
// chapters: [{title, introduction, lessons: [{title, program, id}]}]}
std::string toJson(const Course& course);

}  // namespace loopscope::teach
