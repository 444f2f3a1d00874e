// The open lesson's checks, and how the learner's program last did in them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "model/lesson_guide.h"
#include "model/session.h"
#include "tutor/checks/checks.h"

namespace loopscope::model {

class CheckList {
 public:
  CheckList(Session& session, const LessonGuide& guide, Engine& engine)
      : session_(&session), guide_(&guide), engine_(&engine) {}

  void clear();
  // True if a report has just come in.
  bool update(const teach::Catalogue& words);

  bool isOffered() const { return guide_->lesson() && !guide_->lesson()->checks.empty(); }
  void run(const teach::Catalogue& words);
  bool isRunning() const { return isRunning_; }
  void stop();

  // It stays while the learner edits, as a list of what to mend.
  const std::optional<tutor::CheckReport>& report() const { return report_; }
  bool isStale() const { return report_ && !isOfThisProgram_; }

  // Opens that check's run, at the step that fails. Session::leaveCheck() closes it.
  void show(std::size_t index);
  std::optional<std::size_t> shown() const;

  // Whether the program that was checked is another than the teacher gave.
  bool wasEdited() const { return wasEdited_; }

 private:
  void ask(const teach::Catalogue& words, Engine::Reply<tutor::CheckReport> reply);
  void reword(const teach::Catalogue& words);

  Session* session_;
  const LessonGuide* guide_;
  Engine* engine_;
  const teach::Catalogue* words_ = nullptr;
  Program checked_;
  trace::Host checkedHost_ = trace::Host::Browser;
  std::optional<tutor::CheckReport> report_;
  std::size_t shown_ = 0;
  unsigned knownWording_ = 0;
  unsigned knownEdition_ = 0;
  bool isOfThisProgram_ = false;
  bool wasEdited_ = false;
  bool isRunning_ = false;
  bool hasNews_ = false;
};

}  // namespace loopscope::model
