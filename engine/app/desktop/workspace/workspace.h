// The program that is open, as tabs: from disk, from a lesson, or new.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/workspace/built_in_course.h"
#include "app/desktop/workspace/document.h"
#include "app/desktop/workspace/lesson_folder.h"
#include "program/program.h"
#include "teach/lessons/lesson.h"

namespace loopscope::app {

class Workspace {
 public:
  Workspace();

  // Both throw FileError.
  static Workspace fromFile(const std::filesystem::path& file);
  static Workspace fromLesson(std::string_view name);

  static Workspace fromPuzzle(std::string id, std::string code);
  static Workspace welcome();

  bool isWelcome() const { return isWelcome_ && file_.empty(); }
  const std::filesystem::path& file() const { return file_; }          // Empty until it is saved somewhere.
  const std::string& courseProgram() const { return courseProgram_; }  // Empty outside the course.
  const std::optional<teach::Lesson>& lesson() const { return lesson_; }
  // In the words of its translation, if it has one that matches.
  std::optional<teach::Lesson> lessonIn(const std::string& language) const;
  const LessonFolder& lessonFolder() const { return lessonFolder_; }
  const std::string& puzzle() const { return puzzle_; }  // Its id, if it is one.

  // The main file comes first.
  std::deque<Document>& documents() { return documents_; }
  const std::deque<Document>& documents() const { return documents_; }
  std::optional<std::size_t> tabOf(std::string_view fileInTrace) const;
  bool isEdited() const;

  // Opens the program's file of that name, or starts it. Nothing if the name leaves the program's folder.
  std::optional<std::size_t> addFile(std::string_view name);

  // Gives a tab to each of the files that a run has read, and to the sources that it made.
  void noteRun(const trace::Trace& trace, const std::vector<std::string>& filesRead);

  Program program() const;

  // Each throws FileError.
  void save();
  void saveAs(const std::filesystem::path& file);
  void rereadChangedFiles();

  // The files that saveAs() would replace.
  std::vector<std::filesystem::path> inTheWayOf(const std::filesystem::path& file) const;

 private:
  explicit Workspace(Program stored);
  void readTranslations(const std::filesystem::path& program);
  void openStoredFile(const std::string& name);
  std::filesystem::path pathOf(const Document& document, const std::filesystem::path& main,
                               bool isCopy) const;

  Program stored_;  // Its texts are in the documents. It knows the rest, such as how to read files.
  std::filesystem::path file_;
  std::string courseProgram_;
  std::optional<teach::Lesson> lesson_;
  std::map<std::string, std::string> translations_;  // Their Markdown, by language.
  LessonFolder lessonFolder_;
  std::string puzzle_;
  std::deque<Document> documents_;
  std::vector<std::filesystem::file_time_type> writeTimes_;
  bool isWelcome_ = false;
};

}  // namespace loopscope::app
