#include "teach/lessons/lesson.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/lessons/document.h"
#include "teach/lessons/question_reader.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

constexpr std::string_view kGoal = "Goal:";
constexpr std::string_view kShowMemory = "Show: memory";

// The version that brought each. In an earlier one, their headings are like any other.
constexpr unsigned kChallengesSince = 2;
constexpr unsigned kQuestionsAndChecksSince = 3;
constexpr unsigned kLessonVersion = 3;

bool looksLikeANote(std::string_view heading) {
  for (const std::string_view start : {"Line ", "line ", "Lines "}) {
    if (heading.starts_with(start) && heading.find_first_of("0123456789") == start.size()) return true;
  }
  return false;
}

// "Line 3" or "Line 3 of worker.js". Anything else gives line 0.
LineNote readNoteHeading(std::string_view heading) {
  heading.remove_prefix(heading.find(' ') + 1);
  const unsigned line = takeNumber(heading);
  if (!heading.empty() && !takeStart(heading, " of ")) return {};
  return {std::string(heading), line, {}};
}

// What follows "Question:" or "Check:". A slip of the case must not show the learner what is to be hidden.
std::optional<std::string_view> afterLabel(std::string_view heading, std::string_view label) {
  const std::size_t colon = heading.find(':');
  const auto isSame = [](char written, char wanted) {
    return written == wanted || written + 'a' - 'A' == wanted;
  };
  if (!std::ranges::equal(text::trim(heading.substr(0, colon)), label, isSame)) return std::nullopt;
  return colon == std::string_view::npos ? "" : text::trim(heading.substr(colon + 1));
}

// Deals a lesson's blocks out to its sections.
class LessonReader {
 public:
  LessonReader(Lesson& lesson, unsigned version)
      : lesson_(lesson), version_(version), section_(&lesson.body) {}

  FileError read(Prose blocks) {
    for (Block& block : blocks) {
      if (!isHeading(block, 2)) {
        add(std::move(block));
        continue;
      }
      if (FileError error = closeSection()) return error;
      if (std::string mistake = openSection(block); !mistake.empty()) return {std::move(mistake), block.line};
    }
    return closeSection();
  }

 private:
  void add(Block block) {
    std::string& opening = block.runs.front().text;
    const bool isFree = block.kind == BlockKind::Paragraph && !keepsItsBlocks_;
    if (isFree && lesson_.goal.empty() && opening.starts_with(kGoal)) {
      opening.erase(0, opening.find_first_not_of(' ', kGoal.size()));
      lesson_.goal.push_back(std::move(block));
    } else if (isFree && block.runs.size() == 1 && opening == kShowMemory) {
      lesson_.showsMemory = true;
    } else {
      section_->push_back(std::move(block));
    }
  }

  FileError closeSection() {
    const bool wasQuestion = std::exchange(keepsItsBlocks_, false) && !lesson_.questions.empty() &&
                             section_ == &lesson_.questions.back().text;
    return wasQuestion ? readQuestionText(lesson_.questions.back()) : FileError();
  }

  // This and the other `open` functions give the heading's mistake, if it has one.
  std::string openSection(const Block& block) {
    const std::string heading = block.text();
    if (version_ >= kQuestionsAndChecksSince) {
      if (heading == "Predict") return openQuestion("order", block.line);
      if (const auto rest = afterLabel(heading, "question")) return openQuestion(*rest, block.line);
      if (const auto title = afterLabel(heading, "check")) return openCheck(*title, block.line);
      if (afterLabel(heading, "checks") == "") {
        keepsItsBlocks_ = true;
        return openOnce(lesson_.checkSetup, heading);
      }
    }
    if (heading == "Answer") return openOnce(lesson_.answer, heading);
    if (heading == "Predict") {
      if (lesson_.questions.empty()) lesson_.questions.emplace_back().line = block.line;
      return openOnce(lesson_.questions.front().text, heading);
    }
    if (std::string_view aim = heading; version_ >= kChallengesSince && takeStart(aim, "Challenge: ")) {
      return openChallenge(aim);
    }
    if (looksLikeANote(heading)) return openNote(heading, block.line);
    section_ = &lesson_.body;
    section_->push_back(block);
    return {};
  }

  static std::string repeated(std::string_view heading) {
    return text::concat("There is already a section \"", heading, "\".");
  }

  std::string openOnce(Prose& section, std::string_view heading) {
    section_ = &section;
    return section.empty() ? "" : repeated(heading);
  }

  std::string openQuestion(std::string_view heading, unsigned line) {
    Question& question = lesson_.questions.emplace_back();
    question.line = line;
    section_ = &question.text;
    keepsItsBlocks_ = true;
    return readQuestionHeading(heading, question);
  }

  std::string openCheck(std::string_view title, unsigned line) {
    if (title.empty()) return R"(A check has a title, as in "## Check: It prints once".)";
    if (std::ranges::find(lesson_.checks, title, &CheckText::title) != lesson_.checks.end()) {
      return repeated(text::concat("Check: ", title));
    }
    section_ = &lesson_.checks.emplace_back(CheckText{std::string(title), {}, line}).blocks;
    keepsItsBlocks_ = true;
    return {};
  }

  std::string openChallenge(std::string_view aim) {
    if (lesson_.challenge) return "A lesson has one challenge.";
    lesson_.challenge = parseChallenge(aim);
    if (!lesson_.challenge) {
      return R"(A challenge is "print total 1", "meet on lines 4-6 of worker.js" or "deadlock".)";
    }
    section_ = &lesson_.challenge->text;
    return {};
  }

  std::string openNote(std::string_view heading, unsigned line) {
    LineNote note = readNoteHeading(heading);
    note.headingLine = line;
    if (note.line == 0) return R"(A note names one line, as in "## Line 3" or "## Line 3 of worker.js".)";
    for (const LineNote& other : lesson_.notes) {
      if (other.line == note.line && other.file == note.file) return repeated(heading);
    }
    section_ = &lesson_.notes.emplace_back(std::move(note)).text;
    return {};
  }

  Lesson& lesson_;
  unsigned version_;
  Prose* section_;
  bool keepsItsBlocks_ = false;  // In a question or a check, "Goal:" starts a paragraph like any other.
};

}  // namespace

Lesson parseLesson(std::string_view markdown) {
  Document document = readDocument(markdown, "lesson", kLessonVersion);
  Lesson lesson;
  lesson.source = markdown;
  lesson.version = document.version;
  lesson.language = document.language;
  lesson.title = std::move(document.title);
  lesson.error = document.error ? std::move(document.error)
                                : LessonReader(lesson, document.version).read(std::move(document.blocks));
  return lesson;
}

const LineNote* noteAt(const Lesson& lesson, const trace::Replay& replay) {
  const trace::Trace& trace = replay.trace();
  const trace::Range& range = trace.ranges[replay.position()];
  const auto found = std::find_if(lesson.notes.begin(), lesson.notes.end(), [&](const LineNote& note) {
    if (note.line != range.line) return false;
    return note.file.empty() ? isMainFile(trace, range.file)
                             : note.file == trace.text(trace.files[range.file].name);
  });
  return found == lesson.notes.end() ? nullptr : &*found;
}

}  // namespace loopscope::teach
