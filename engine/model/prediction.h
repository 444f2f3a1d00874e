// "Predict first": the lines that the learner has put in order, and the result of checking them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/session.h"

namespace loopscope::model {

struct GradedPrediction {
  teach::Grade grade;
  std::vector<std::string> lines;

  // The lines that are right, and the first that is not. Of the rest, nothing is said.
  std::span<const std::string> judged() const {
    return {lines.data(), std::min(lines.size(), grade.matched + 1)};
  }
};

class Prediction {
 public:
  Prediction(Session& session, Engine& engine) : session_(&session), engine_(&engine) {}

  // Follows the session. True if a result has just come in.
  bool update();

  // The run on screen prints two different lines.
  bool isPossible() const { return isPossible_ && session_->showsRun(); }

  // While it is open, the run is hidden. It opens as soon as it is both wanted and possible.
  bool isOpen() const { return isWanted_ && isPossible(); }
  void setWanted(bool isWanted);

  const teach::Exercise& exercise() const { return exercise_; }
  const std::vector<std::size_t>& picked() const { return picked_; }  // Indexes of its lines.
  void toggle(std::size_t line);

  bool canCheck() const;
  void check(const teach::Catalogue& words);
  bool isChecking() const { return isChecking_; }

  const std::optional<GradedPrediction>& result() const { return result_; }
  unsigned resultNumber() const { return resultNumber_; }  // Counts up.

 private:
  void stopChecking();

  Session* session_;
  Engine* engine_;
  teach::Exercise exercise_;
  std::vector<std::size_t> picked_;
  std::optional<GradedPrediction> awaitingRun_;  // A result is shown together with the run that it speaks of.
  std::optional<GradedPrediction> result_;
  unsigned resultNumber_ = 0;
  unsigned knownEdition_ = 0;
  unsigned knownRun_ = 0;
  bool isPossible_ = false;
  bool isWanted_ = false;
  bool isChecking_ = false;
};

}  // namespace loopscope::model
