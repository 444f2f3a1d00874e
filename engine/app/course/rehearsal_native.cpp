#include "app/course/rehearsal.h"

#include "app/files/needed_files.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "trace/ending.h"
#include "tutor/checks/checks.h"
#include "tutor/questions/questions.h"

namespace loopscope::app {
namespace {

class Rehearsal {
 public:
  explicit Rehearsal(CourseFolder& folder) : folder_(folder) {
    // So that it can follow the file's name, as the other mistakes do.
    words_.add(R"({"check.mistake": "{line}: {message}"})");
  }

  std::vector<std::string> run() {
    for (tutor::CourseLesson& entry : folder_.course.lessons) {
      if (!entry.isWhole) continue;
      runProgram(entry);
      askQuestions(entry);
      runChecks(entry);
    }
    return std::move(remarks_);
  }

 private:
  void runProgram(tutor::CourseLesson& entry) {
    const std::filesystem::path home = folderOf(folder_.path / entry.programFile);
    if (home.extension() == ".files") return noteRefusal(entry, hosts::simulate(entry.program));

    Program program = entry.program;
    giveFolder(program, home);
    NeededFiles needed = findNeededFiles(program, home);
    for (auto& [name, contents] : needed.files) {
      const bool isText = !text::findInvalidUtf8(contents);
      remarks_.push_back(folder_.describe(
          entry.programFile, 0,
          isText ? text::concat("Including ", name, ", which the program reads or names.")
                 : text::concat("Leaving out ", name, ", since a program's files must be UTF-8 text.")));
      if (isText) entry.program.files.emplace(name, std::move(contents));
    }
    noteRefusal(entry, needed.trace);
  }

  /// No mistake, since a lesson may be about a program that does not run.
  void noteRefusal(const tutor::CourseLesson& entry, const trace::Trace& trace) {
    const trace::Outcome& outcome = trace.outcome;
    if (!trace::isRefused(outcome)) return;
    unsigned line = 0;
    if (const trace::Range& range = trace.ranges[outcome.range];
        outcome.range != 0 && trace.text(trace.files[range.file].name) == entry.program.name) {
      line = range.line;
    }
    remarks_.push_back(
        folder_.describe(entry.programFile, line,
                         text::concat("Learners will see this program stop: ", trace.text(outcome.message))));
  }

  void askQuestions(tutor::CourseLesson& entry) {
    teach::Lesson& lesson = entry.lesson;
    for (std::size_t index = 0; index < lesson.questions.size(); ++index) {
      const tutor::Posed posed = tutor::pose(context_, entry.program, {lesson.source, index});
      if (posed.refusal.empty()) continue;
      std::string refusal = folder_.describe(entry.textFile, lesson.questions[index].line, posed.refusal);
      // A "## Predict" has always been allowed to be only food for thought. It is then worth no point.
      const bool isOnlyText = lesson.questions.size() == 1 && posed.kind == teach::QuestionKind::Order &&
                              posed.refusal == words_.text("ask.refusal.printsNothing");
      (isOnlyText ? remarks_ : folder_.mistakes).push_back(std::move(refusal));
      if (isOnlyText) lesson.questions.clear();
    }
  }

  void runChecks(const tutor::CourseLesson& entry) {
    if (entry.lesson.checks.empty()) return;
    const tutor::CheckReport report = tutor::runChecks(context_, entry.program, entry.lesson);
    if (!report.error.empty())
      folder_.mistakes.push_back(text::concat(folder_.nameOf(entry.textFile), ':', report.error));
  }

  CourseFolder& folder_;
  teach::Catalogue words_{"en"};
  tutor::Context context_{[](const Program& program) { return hosts::simulate(program); }, words_};
  std::vector<std::string> remarks_;
};

}  // namespace

std::vector<std::string> rehearse(CourseFolder& folder) {
  return Rehearsal(folder).run();
}

}  // namespace loopscope::app
