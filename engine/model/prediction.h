// "Predict first": the question that is open, the learner's answer so far, and how it was marked.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "model/lesson_guide.h"
#include "model/session.h"
#include "tutor/questions/questions.h"

namespace loopscope::model {

struct GradedPrediction : tutor::Marked {
  teach::QuestionKind kind = teach::QuestionKind::Order;
  std::optional<std::size_t> question;  // Among the lesson's.

  // The lines that are right, and the first that is not. Of the rest, nothing is said.
  std::span<const std::string> judged() const {
    return {answer.data(), std::min(answer.size(), grade.matched + 1)};
  }
};

class Prediction {
 public:
  Prediction(Session& session, const LessonGuide& guide, Engine& engine)
      : session_(&session), guide_(&guide), engine_(&engine) {}

  // Follows the session. True if a result has just come in.
  bool update(const teach::Catalogue& words);

  // For a program that has just been opened.
  void startOver(bool isWanted);

  // There is something to ask of the run on screen.
  bool isPossible() const;

  // While it is open, the run is hidden. It opens as soon as it is both wanted and possible.
  bool isOpen() const { return isWanted_ && isPossible(); }
  void setWanted(bool isWanted);

  // Which of the lesson's questions is asked. Without any, it is the output, in the way that is chosen.
  std::optional<std::size_t> question() const;
  void chooseQuestion(std::size_t index);
  teach::QuestionKind chosenKind() const { return kind_; }
  void chooseKind(teach::QuestionKind kind);

  // Null until the tutor has worded it.
  const tutor::Posed* posed() const { return isOpen() && posed_ ? &*posed_ : nullptr; }
  // The refusal is the tutor's failure, and wanting the question again may help.
  bool hasFailed() const { return posed() != nullptr && hasFailed_; }
  // The player stands at the step that the question is about, whose line and console may be seen.
  bool showsStep() const { return isAboutStep() && session_->player().step() == *posed_->step; }

  const std::vector<std::size_t>& picked() const { return picked_; }  // Indexes of its options.
  void toggle(std::size_t option);
  // Each question keeps its own, until it has been answered rightly.
  const std::string& typed() const;
  void setTyped(std::string text) { typed_[question_] = std::move(text); }

  bool canCheck() const;
  void check(const teach::Catalogue& words);
  bool isChecking() const { return isChecking_; }
  bool isWaiting() const { return isChecking_ || (isOpen() && !posed_); }

  const std::optional<GradedPrediction>& result() const { return result_; }
  unsigned resultNumber() const { return resultNumber_; }  // Counts up.

 private:
  // What a question's wording depends on.
  struct Subject {
    unsigned run = 0;
    std::optional<std::size_t> question;
    teach::QuestionKind kind = teach::QuestionKind::Order;
    const teach::Catalogue* words = nullptr;
    unsigned wording = 0;

    bool operator==(const Subject&) const = default;
  };

  // What was last sent to be marked.
  struct Submission {
    tutor::Asking asking;
    teach::ChoiceScript choices;
    const teach::Catalogue* words = nullptr;
    unsigned wording = 0;
  };

  tutor::Asking asking() const;
  bool isAboutStep() const;
  bool takeRun();
  void pose(const teach::Catalogue& words);
  void keepPicksFor(const std::vector<std::string>& options);
  void holdPlayer();
  void rewordResult(const teach::Catalogue& words);
  void withdrawPosed();
  void dropQuestion();
  void stopChecking();

  Session* session_;
  const LessonGuide* guide_;
  Engine* engine_;
  std::size_t question_ = 0;
  teach::QuestionKind kind_ = teach::QuestionKind::Order;
  Subject subject_;
  std::optional<tutor::Posed> posed_;
  std::vector<std::string> pickedFrom_;
  std::vector<std::size_t> picked_;
  std::map<std::size_t, std::string> typed_;
  Submission submitted_;
  std::optional<GradedPrediction> awaitingRun_;  // A result is shown together with the run that it speaks of.
  std::optional<GradedPrediction> result_;
  unsigned pickedInRun_ = 0;
  unsigned resultNumber_ = 0;
  unsigned knownEdition_ = 0;
  unsigned knownRun_ = 0;
  bool printsAnything_ = false;
  bool hasFailed_ = false;
  bool isWanted_ = false;
  bool isChecking_ = false;
};

}  // namespace loopscope::model
