// The open program and the run of it that the player shows. It keeps the two in step.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/clock.h"
#include "model/engine.h"
#include "model/player.h"

namespace loopscope::model {

// Whether the player has the run of the present program. @scripts
enum class RunStatus : std::uint8_t {
  Empty,  // No program has been opened.
  Current,
  Awaited,
  Slow,     // Awaited for so long that the learner should be told.
  Stopped,  // By the learner.
  Failed,   // The engine did.
};

// Finds the step to show, in a run that has just arrived.
using Place = std::function<std::size_t(const trace::Trace&)>;
Place atStep(std::size_t step);

class Session {
 public:
  Session(Engine& engine, const Clock& clock) : engine_(&engine), clock_(clock), player_(clock) {}

  void open(Program program, Place place = atStep(0));

  // Takes the name and the texts of `edited`, and runs them once typing pauses.
  void edit(const Program& edited);

  // The same after the texts have moved to other files. The setup and the place stay.
  void relocate(const Program& moved);

  // Without one, the program's header comment decides.
  void chooseHost(std::optional<trace::Host> host);
  void choosePoolSize(int size);

  void setBreakpoints(std::set<Breakpoint> breakpoints);
  void removeInputs(std::size_t first, std::size_t count);
  void replay(teach::ChoiceScript choices, std::size_t step);

  // The program's run under one of a lesson's checks. An edit or an input ends it too.
  void showCheck(std::string harness, teach::ChoiceScript choices, std::size_t step);
  void leaveCheck();
  bool showsCheck() const { return !program_.harness.empty(); }

  // Whether the run on screen has reached a limit that can be raised.
  bool canRunFurther() const;
  void runFurther();

  // Gives up the run that is awaited. If only its setup was new, that of the run on screen comes back.
  void stop();
  void runAgain();

  // One that is meant for a run on its way waits for that run.
  void command(Command command);

  // Goes to the end, and points at the line of the fault.
  void showOutcome();

  // Takes in the page's inputs, and starts what is due. True if the screen may have changed.
  bool update();
  std::optional<double> nextUpdateTime() const;

  const Program& program() const { return program_; }
  Player& player() { return player_; }
  const Player& player() const { return player_; }
  RunStatus status() const { return status_; }
  bool isCurrent() const { return status_ == RunStatus::Current; }
  bool isAwaited() const { return status_ == RunStatus::Awaited || status_ == RunStatus::Slow; }

  // Of the run that is awaited, once it has said.
  const std::optional<loop::RunProgress>& progress() const { return progress_; }

  // The player still has the run of another text, host or pool, of which nothing may be claimed.
  bool isOutdated() const { return isOutdated_; }

  // Such a run is left on screen for a moment, so that typing does not make it flicker, but no longer.
  bool showsRun() const { return !isHidden_; }
  const std::vector<trace::ConsoleLine>& console() const { return console_; }

  // What the editor should bring into view when the player moves. It is 0 from an edit until the learner
  // moves on, since the editor must not leave the cursor meanwhile.
  trace::RangeId spotlight() const;

  // Where the run went wrong, or 0.
  trace::RangeId fault() const { return fault_; }

  // Those that are known never to stop the run.
  std::set<Breakpoint> unreachedBreakpoints() const;

  // The one that is chosen, or else the header comment's.
  trace::Host host() const { return program_.host.value_or(header_.host.value_or(trace::Host::Browser)); }

  // Those of the header comments.
  const std::vector<Input>& scriptedInputs() const { return header_.inputs; }

  // Each counts up: for a change that may give other output than choices alone do, and for a run that
  // arrives.
  unsigned edition() const { return edition_; }
  unsigned runNumber() const { return runNumber_; }

 private:
  // What the header comments of the code choose.
  struct Header {
    std::optional<trace::Host> host;
    std::optional<int> poolSize;
    std::vector<Input> inputs;
  };

  // What can differ between two runs of the same texts.
  struct Setup {
    std::vector<Input> inputs;
    teach::ChoiceScript choices;
    std::set<Breakpoint> breakpoints;
    loop::Limits limits;
    std::string harness;
  };

  void readHeader();
  void takeTexts(const Program& edited);
  void giveTurn(std::optional<trace::ThreadId> thread);
  void giveUp(RunStatus status);
  void changeProgram();
  void await(std::optional<Place> place, double delayMs = 0);
  void askEngine();
  void show(trace::Trace trace);

  Engine* engine_;
  Clock clock_;
  Program program_;
  Header header_;
  Setup shownSetup_;
  Player player_;
  std::vector<trace::ConsoleLine> console_;
  trace::RangeId fault_ = 0;
  RunStatus status_ = RunStatus::Empty;
  std::optional<Place> place_;  // For the awaited run. Without one, the player keeps its own.
  std::optional<double> runAt_;
  std::optional<double> slowAt_;
  double askedAt_ = 0;
  std::optional<loop::RunProgress> progress_;
  std::vector<Command> heldCommands_;
  std::optional<unsigned> movesAtEdit_;  // Both are of Player::moves.
  std::optional<unsigned> movesAtOutcome_;
  unsigned edition_ = 0;
  unsigned runNumber_ = 0;
  bool isOutdated_ = true;
  bool isHidden_ = false;
  bool isAwaitingEdit_ = false;
  bool holdsCommands_ = false;
  bool staysAtEnd_ = false;
};

}  // namespace loopscope::model
