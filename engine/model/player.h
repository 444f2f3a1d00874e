// A run and the learner's place in it. It draws nothing, so the text view uses it too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "trace/replay.h"

namespace loopscope::model {

enum class Command : std::uint8_t {
  Play,
  Pause,
  Toggle,
  Restart,
  End,
  Forward,
  Back,
  NextJob,
  PreviousJob,
  Over,
  OverBack,
  Out,
  Continue,
  ContinueBack,
};

// "play", "nextJob", "continueBack"...
std::optional<Command> commandNamed(std::string_view name);

// A file's name and a line.
using Breakpoints = std::set<std::pair<std::string, std::uint32_t>>;

// Something that the learner did to the simulated page.
struct PageInput {
  enum class Kind : std::uint8_t { Click, Type, Key };

  Kind kind = Kind::Click;
  double time = 0;
  std::string selector;
  std::string text;
};

class Player {
 public:
  Player();

  // With `keepPlace` it stays at the same step, or goes to where the latest page input is queued.
  void load(trace::Trace trace, bool keepPlace = false);

  const trace::Trace& trace() const { return *trace_; }
  const trace::Replay& replay() const { return *replay_; }
  const trace::State& state() const { return replay_->state(); }
  std::size_t step() const { return replay_->step(); }
  std::size_t lastStep() const { return replay_->stepCount() - 1; }

  // The virtual time. During playback it runs on towards the next step's, so that timers count down.
  double clock() const;

  void seek(std::size_t step);  // Pauses.
  void run(Command command);
  void tick(double elapsedMs);

  bool isPlaying() const { return isPlaying_; }
  double speed() const { return speed_; }
  void setSpeed(double speed);

  Breakpoints& breakpoints() { return breakpoints_; }

  trace::JobId selectedJob() const { return selectedJob_; }
  void select(trace::JobId job) { selectedJob_ = job; }

  // Stamps the input with the present. The owner takes it, runs the program again and loads the result.
  void giveInput(PageInput::Kind kind, std::string_view selector, std::string_view text = {});
  std::vector<PageInput> takeInputs() { return std::exchange(inputs_, {}); }

 private:
  enum class Direction : std::uint8_t { Forward, Back };

  template <typename Predicate>
  std::size_t find(Direction direction, Predicate stopsAt) const;
  std::size_t findByDepth(Direction direction, bool mustLeaveFrame) const;
  bool isBreak(const trace::Event& event) const;
  double gapAfter(std::size_t step) const;
  double dwell(std::size_t step) const;
  void showInput(double time);

  std::unique_ptr<trace::Trace> trace_;
  std::unique_ptr<trace::Replay> replay_;
  Breakpoints breakpoints_;
  std::vector<PageInput> inputs_;
  std::optional<double> latestInputTime_;
  double speed_ = 1;
  double progress_ = 0;  // From 0 to 1, through this step's time on the screen.
  trace::JobId selectedJob_ = 0;
  bool isPlaying_ = false;
};

}  // namespace loopscope::model
