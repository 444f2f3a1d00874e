// The state of the teaching tools: "Why?", the prediction, and the other legal orders.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/session.h"
#include "teach/causes.h"
#include "teach/prediction.h"

namespace loopscope::app {

// What the drawer under the editor shows.
enum class Pane : std::uint8_t { Console, Inputs, Why, Grade, Orders };

struct Prediction {
  teach::Exercise exercise;
  std::vector<std::size_t> picked;  // Indexes of its lines, in the learner's order.

  std::vector<std::string> lines() const;
};

struct GradedPrediction {
  teach::Grade grade;
  std::vector<std::string> lines;
};

class Tutor {
 public:
  explicit Tutor(Session& session) : session_(&session) {}

  // Follows the session. True if the screen may have changed.
  bool update();

  Pane pane() const { return pane_; }
  void show(Pane pane);

  void explainStep(std::size_t step);
  const std::optional<teach::Explanation>& explanation() const { return explanation_; }

  const std::optional<teach::Orders>& orders() const { return orders_; }

  bool canPredict() const { return canPredict_; }
  void startPrediction();
  void skipPrediction();
  void checkPrediction();
  std::optional<Prediction>& prediction() { return prediction_; }  // While there is one, the run is hidden.
  const std::optional<GradedPrediction>& graded() const { return graded_; }

 private:
  const teach::Catalogue& words() const { return *session_->stage().options().words; }
  void forgetProgram();
  void searchOrders();

  Session* session_;
  Pane pane_ = Pane::Console;
  std::optional<teach::Explanation> explanation_;
  std::optional<teach::Orders> orders_;
  std::optional<Prediction> prediction_;
  std::optional<GradedPrediction> graded_;
  const teach::Catalogue* knownWords_ = nullptr;
  trace::JobId knownSelection_ = 0;
  unsigned knownEdition_ = 0;
  unsigned knownRun_ = 0;
  bool hasSearched_ = false;
  bool canPredict_ = false;
};

}  // namespace loopscope::app
