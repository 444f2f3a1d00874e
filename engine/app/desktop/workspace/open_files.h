// The workspace that is open. It follows the disk, and tells the application what has changed in it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/desktop/engine_thread.h"
#include "app/desktop/workspace/workspace.h"
#include "model/application.h"

namespace loopscope::app {

class OpenFiles {
 public:
  OpenFiles(model::Application& application, const EngineThread& engine)
      : application_(&application), engine_(&engine) {}

  void open(Workspace workspace, std::size_t step = 0, std::optional<trace::Host> host = {});
  void reopen();  // After the workspace has moved to other files. The inputs and the place stay.
  unsigned opening() const { return opening_; }  // Counts up with both.

  // Takes in the language, changes on disk, edits, breakpoints, and the files that a new run has read. True
  // if the screen may have changed.
  bool update();
  double millisecondsUntilUpdate() const { return rereadAt_ - model::realTimeMs(); }

  Workspace& workspace() { return workspace_; }

  // Runs an action that may fail, and keeps the reason until it is dismissed. False if it failed.
  bool attempt(const std::function<void()>& action);
  const std::string& problem() const { return problem_; }
  void report(std::string problem) { problem_ = std::move(problem); }
  void dismissProblem() { problem_.clear(); }

 private:
  bool reread();
  bool followLanguage();
  bool noteEdits();
  void noteRun();
  std::vector<std::string> texts() const;
  std::set<Breakpoint> breakpoints() const;

  model::Application* application_;
  const EngineThread* engine_;
  Workspace workspace_;
  std::vector<std::string> knownTexts_ = texts();
  std::string problem_;
  std::string knownLanguage_;
  double rereadAt_ = 0;
  unsigned opening_ = 0;
  unsigned knownRun_ = 0;
};

}  // namespace loopscope::app
