// What the learner has answered since the program was opened.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::model {

// The ids of what is not one of a lesson's numbered questions, or a puzzle.
inline constexpr std::string_view kOutputQuestion = "output";
inline constexpr std::string_view kChecksQuestion = "checks";
inline constexpr std::string_view kChallengeQuestion = "challenge";

// docs/embedding.md describes the fields, as those of the score event.
struct Score {
  std::string question;
  std::string kind;
  unsigned attempt = 0;
  bool isRight = false;
  std::size_t matched = 0;
  std::size_t total = 0;
  std::vector<std::string> answer;
  std::vector<std::string> beliefs;
  std::vector<std::string> avoided;
  bool isEdited = false;

  static void fields(auto& self, auto visit) {
    visit("question", self.question);
    visit("kind", self.kind);
    visit("attempt", self.attempt);
    visit("right", self.isRight);
    visit("matched", self.matched);
    visit("total", self.total);
    visit("prediction", self.answer);
    visit("beliefs", self.beliefs);
    visit("avoided", self.avoided);
    visit("edited", self.isEdited);
  }
};

struct Standing {
  std::string question;
  unsigned attempts = 0;
  bool isPassed = false;

  static void fields(auto& self, auto visit) {
    visit("question", self.question);
    visit("attempts", self.attempts);
    visit("isPassed", self.isPassed);
  }
};

class Scorebook {
 public:
  void turnPage() { standings_.clear(); }

  // Numbers its attempt.
  void record(Score score);

  const std::optional<Score>& latest() const { return latest_; }
  unsigned number() const { return number_; }  // Counts up.

  const std::vector<Standing>& standings() const { return standings_; }
  bool isPassed(std::string_view question) const;

  // Those that an answer to any program has shown and no later one has avoided, the latest first.
  const std::vector<std::string>& heldBeliefs() const { return heldBeliefs_; }

 private:
  std::optional<Score> latest_;
  unsigned number_ = 0;
  std::vector<Standing> standings_;
  std::vector<std::string> heldBeliefs_;
};

}  // namespace loopscope::model
