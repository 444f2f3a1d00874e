// A run and the learner's place in it. It draws nothing, so the text view uses it too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "model/clock.h"
#include "model/input_timing.h"
#include "model/stops.h"
#include "program/program.h"
#include "teach/words/card_names.h"
#include "trace/replay.h"

namespace loopscope::model {

// Continue and ContinueBack run to a breakpoint or `debugger`. @scripts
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

// The card that the learner has picked: a job's, or else that of a frame which is no job's callback. Or a
// shared cell, by an access to it, or a request.
struct Selection {
  trace::JobId job = 0;
  trace::FrameId frame = 0;
  trace::AccessId access = 0;
  trace::RequestId request = 0;

  explicit operator bool() const { return job != 0 || frame != 0 || access != 0 || request != 0; }
  bool operator==(const Selection&) const = default;
};

class Player {
 public:
  explicit Player(Clock clock = realTimeMs);

  // With `keepPlace` it stays at the same moment, or goes to the latest input and plays on to its paint.
  void load(trace::Trace trace, bool keepPlace = false);
  void onLoad(std::function<void()> listener) { loadListener_ = std::move(listener); }

  const trace::Trace& trace() const { return *trace_; }
  const trace::Replay& replay() const { return *replay_; }
  const teach::CardNames& names() const { return *names_; }
  const trace::State& state() const { return replay_->state(); }
  std::size_t step() const { return replay_->step(); }
  std::size_t lastStep() const { return replay_->stepCount() - 1; }

  // The virtual time. During playback it runs on towards the next step's, so that timers count down.
  double clock() const;

  // What the page shows at that time. An animation's frames are no steps, so it may be later than the
  // state's.
  trace::PaintId painted() const;

  void seek(std::size_t step);  // Pauses.
  void run(Command command);
  void tick(double elapsedMs);

  // Counts up with each seek, even to the same step, and with each step that is played.
  unsigned moves() const { return moves_; }

  bool isPlaying() const { return isPlaying_; }
  double speed() const { return speed_; }
  void setSpeed(double speed);

  void setBreakpoints(std::set<Breakpoint> breakpoints);
  const std::set<Breakpoint>& unreachedBreakpoints() const { return stops_.unreached; }

  Selection selection() const { return selection_; }
  void select(Selection selection) { selection_ = selection; }

  // Gives the input its time. The owner takes it, runs the program again and loads the result.
  void giveInput(InputKind kind, std::string_view selector, std::string_view text = {});
  bool awaitsInput() const { return latestInput_.has_value(); }
  std::vector<Input> takeInputs() { return std::exchange(inputs_, {}); }

  // That thread is to go next. Without one, the clocks decide everywhere again. The owner takes this too.
  struct ThreadWish {
    std::optional<trace::ThreadId> thread;
  };
  void chooseThread(std::optional<trace::ThreadId> thread) { threadWish_ = {thread}; }
  std::optional<ThreadWish> takeThreadWish() { return std::exchange(threadWish_, std::nullopt); }

 private:
  enum class Direction : std::uint8_t { Forward, Back };

  // The way from an input to the paint that answers it.
  struct Dash {
    std::size_t paint = 0;
    double stepMs = 0;
    bool pausesThere = false;
  };

  template <typename Predicate>
  std::size_t find(Direction direction, Predicate stopsAt) const;
  std::size_t findByDepth(Direction direction, bool mustLeaveFrame) const;
  bool isStop(std::size_t step) const;
  double gapAfter(std::size_t step) const;
  double dwell(std::size_t step) const;
  void showInput(const Input& input, bool wasBusy);

  Clock realTime_;
  std::function<void()> loadListener_;
  std::unique_ptr<trace::Trace> trace_;
  std::unique_ptr<trace::Replay> replay_;
  std::unique_ptr<teach::CardNames> names_;
  std::set<Breakpoint> breakpoints_;
  Stops stops_;
  std::vector<Input> inputs_;
  std::optional<ThreadWish> threadWish_;
  InputTiming inputTiming_;
  std::optional<Input> latestInput_;  // Until the run that has it is loaded.
  std::optional<Dash> dash_;
  double speed_ = 1;
  double progress_ = 0;  // From 0 to 1, through this step's time on the screen.
  Selection selection_;
  unsigned moves_ = 0;
  bool isPlaying_ = false;
};

}  // namespace loopscope::model
