// One run at the step that a question is about: the answer, what could be taken for it, and why it is not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "teach/history.h"
#include "teach/lessons/question.h"
#include "teach/predict/precedence.h"
#include "tutor/questions/subjects.h"

namespace loopscope::tutor::questions {

// Where an answer first goes wrong.
struct Slip {
  const Subject* guessed = nullptr;  // Null if the answer stops short.
  const Subject* actual = nullptr;   // Null if nothing more belongs in it.
  const Subject* before = nullptr;   // The last that is right.
  std::size_t timesPlaced = 0;       // How often the guessed one is in the right part.
  bool comesLater = false;           // The guessed one does belong, further on.
};

// The trace and the words must outlive it.
class Scene {
 public:
  static std::unique_ptr<Scene> of(const teach::Question& question, const trace::Trace& trace,
                                   std::uint32_t step, const teach::Catalogue& words);
  virtual ~Scene() = default;

  // The right answer. With several rows, any order is right that keeps each row's own.
  const std::vector<std::vector<Subject>>& rows() const { return rows_; }
  // The right ones and others, the most tempting first. One is there as often as it could be in an answer.
  const std::vector<Subject>& candidates() const { return candidates_; }
  const Subjects& subjects() const { return subjects_; }
  // The step at which the answer can be seen.
  std::uint32_t shownAt() const { return shownAt_; }
  // False if the run was stopped before that.
  bool isSettled() const { return isSettled_; }

  virtual teach::Precedence explain(const Slip& slip) const = 0;

 protected:
  Scene(const trace::Trace& trace, std::uint32_t step, const teach::Catalogue& words);

  // Fills in {guessed}, {actual}, {before} and {count}.
  teach::Precedence say(std::string_view key, const Slip& slip, teach::Arguments more = {}) const;
  teach::EventIndex distanceTo(teach::EventIndex event) const {
    return event < now_ ? now_ - event : event - now_;
  }

  const trace::Trace& trace_;
  const teach::Catalogue& words_;
  teach::EventIndex now_;
  trace::ThreadId thread_;
  trace::ThreadState state_;
  teach::History history_;
  Subjects subjects_;
  std::vector<std::vector<Subject>> rows_;
  std::vector<Subject> candidates_;
  std::uint32_t shownAt_;
  bool isSettled_ = true;
};

}  // namespace loopscope::tutor::questions
