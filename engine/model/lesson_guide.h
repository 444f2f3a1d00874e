// The open lesson, and which of its parts hold for the run on screen.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "model/prediction.h"
#include "model/session.h"
#include "teach/lesson.h"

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
  LessonGuide(const Session& session, const Prediction& prediction)
      : session_(&session), prediction_(&prediction) {}

  void open(std::optional<teach::Lesson> lesson, Program writtenFor);
  void update();

  const std::optional<teach::Lesson>& lesson() const { return lesson_; }
  LessonFit fit() const { return fit_; }

  // Those that the editor marks, and the one for this step's line or null.
  std::span<const teach::LineNote> notes() const;
  const teach::LineNote* currentNote() const;

  // It opens by itself after a right prediction, and at the end of the lesson's own run.
  AnswerState answer() const;
  void showAnswer() { isAnswerWanted_ = true; }

 private:
  bool isInForce() const;

  const Session* session_;
  const Prediction* prediction_;
  std::optional<teach::Lesson> lesson_;
  Program writtenFor_;
  LessonFit fit_ = LessonFit::Same;
  unsigned knownEdition_ = 0;
  unsigned knownRun_ = 0;
  bool isAnswerWanted_ = false;
};

}  // namespace loopscope::model
