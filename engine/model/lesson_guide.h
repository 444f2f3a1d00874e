// The open lesson, and which of its parts hold for the run on screen.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/scorebook.h"
#include "model/session.h"
#include "teach/lessons/lesson.h"

namespace loopscope::model {

// How the program stands to the one that the lesson was written for. @scripts
enum class LessonFit : std::uint8_t {
  Same,
  OtherSetup,  // The same texts, with another host, pool, input or order. The answer may not hold.
  Edited,      // The notes, the question and the answer are all about other code.
};

// @scripts
enum class AnswerState : std::uint8_t { Withheld, Offered, Shown };

class LessonGuide {
 public:
  LessonGuide(const Session& session, const Scorebook& scores) : session_(&session), scores_(&scores) {}

  void open(std::optional<teach::Lesson> lesson, Program writtenFor);
  // The same lesson in another language. All that the learner has done in it stays.
  void reword(teach::Lesson lesson);
  // The same for a front end that shows the words itself, so that only the tutor needs them.
  void setTranslation(std::string_view markdown);
  unsigned wording() const { return wording_; }  // Counts up with both.
  void update();
  // While a question is open, no note or answer may show.
  void setAsking(bool isAsking);

  // For a file of that program which has only now been read from disk.
  void noteOwnFile(const std::string& name, const std::string& text) {
    writtenFor_.files.emplace(name, text);
    given_.files.emplace(name, text);
  }

  // A page may give its readers another program than the lesson's own. Until the next one is opened.
  void setGiven(Program given);

  const std::optional<teach::Lesson>& lesson() const { return lesson_; }
  LessonFit fit() const { return fit_; }
  // From what was given, in more than the choice of a legal order. It is known of a program without a lesson
  // too.
  bool isChanged() const { return isChanged_; }

  // Those that can be asked of this program.
  std::span<const teach::Question> questions() const;
  // The first that has not been answered rightly.
  std::optional<std::size_t> nextQuestion() const;
  // The first such after that one, going round. It is never that one itself.
  std::optional<std::size_t> questionAfter(std::size_t index) const;
  static std::string idOfQuestion(std::size_t index) { return std::to_string(index + 1); }

  // Those that the editor marks, and the one for this step's line or null.
  std::span<const teach::LineNote> notes() const;
  const teach::LineNote* currentNote() const;

  // It opens by itself only beside the lesson's own run: once all is answered rightly, or at the end if
  // nothing was tried.
  AnswerState answer() const;
  void showAnswer() { isAnswerWanted_ = true; }

  // Whether what the lesson's challenge asks for has come about by this step.
  bool isChallengeWon() const;

 private:
  bool isInForce() const;

  const Session* session_;
  const Scorebook* scores_;
  std::optional<teach::Lesson> lesson_;
  Program writtenFor_;
  Program given_;
  LessonFit fit_ = LessonFit::Same;
  std::optional<std::size_t> winningStep_;
  unsigned wording_ = 0;
  unsigned knownEdition_ = 0;
  unsigned knownRun_ = 0;
  bool isChanged_ = false;
  bool isAsking_ = false;
  bool isAnswerWanted_ = false;
};

}  // namespace loopscope::model
