// The open program and the run of it that the stage shows. It keeps the two in step, and draws nothing.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/engine_thread.h"
#include "app/desktop/workspace.h"
#include "teach/orders.h"
#include "ui/stage.h"

namespace loopscope::app {

class Session {
 public:
  explicit Session(std::function<void()> wake) : engine_(std::move(wake)) {}

  void open(Workspace workspace, std::size_t step = 0, std::optional<trace::Host> host = {});
  void reopen();  // After the workspace has moved to other files. The inputs and the place stay.

  // Takes in finished runs, edits, changes on disk and page input. True if the screen may have changed.
  bool update();
  int millisecondsUntilUpdate() const;

  Workspace& workspace() { return workspace_; }
  ui::Stage& stage() { return stage_; }
  model::Player& player() { return stage_.player(); }
  EngineThread& engine() { return engine_; }
  const std::vector<trace::ConsoleLine>& console() const { return console_; }

  // False while the stage still shows the run of an earlier text.
  bool isCurrent() const { return !runAt_ && !engine_.isBusy(EngineThread::Errand::Run); }

  // Each counts up: for a workspace that is opened, for a change to the program, and for a run that arrives.
  unsigned opening() const { return opening_; }
  unsigned edition() const { return edition_; }
  unsigned runNumber() const { return runNumber_; }

  // Runs the present program under any choices. It is safe to call on the engine's thread.
  teach::Runner runner() const;
  void replay(teach::ChoiceScript choices, std::size_t step);
  const teach::ChoiceScript& choices() const { return choices_; }

  // Playback that is asked for while a run is on its way starts when that arrives.
  void command(model::Command command);

  void setHost(trace::Host host);
  void runFurther();
  const std::vector<Input>& inputs() const { return inputs_; }
  void removeInputs(std::size_t first, std::size_t count);

  // Runs an action that may fail, and keeps the reason until it is dismissed. False if it failed.
  bool attempt(const std::function<void()>& action);
  const std::string& problem() const { return problem_; }
  void dismissProblem() { problem_.clear(); }

 private:
  using Clock = std::chrono::steady_clock;

  Program program() const;
  void changeProgram();
  void run(std::optional<std::size_t> step);  // Without a step, the player keeps its place.
  void show(trace::Trace trace, const std::vector<std::string>& filesRead, std::optional<std::size_t> step);
  bool noteEdits();
  bool takePageInputs();
  std::vector<std::string> texts() const;
  void giveBreakpoints();

  Workspace workspace_;
  ui::Stage stage_;
  std::vector<trace::ConsoleLine> console_;
  std::vector<std::string> knownTexts_;
  std::vector<Input> inputs_;
  teach::ChoiceScript choices_;
  std::optional<trace::Host> host_;
  std::optional<Clock::time_point> runAt_;
  Clock::time_point rereadAt_;
  std::string problem_;
  unsigned furtherRuns_ = 0;
  unsigned opening_ = 0;
  unsigned edition_ = 0;
  unsigned runNumber_ = 0;
  bool staysAtEnd_ = false;
  bool playsOnArrival_ = false;
  EngineThread engine_;  // Last, so that it stops first.
};

}  // namespace loopscope::app
