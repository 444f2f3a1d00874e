// The whole application, without a screen. The page and the desktop program draw it and send it commands.
// They keep what differs between them: the editors, the storage, and where programs run.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/banner.h"
#include "model/check_list.h"
#include "model/input_list.h"
#include "model/keys.h"
#include "model/lesson_guide.h"
#include "model/order_list.h"
#include "model/practice.h"
#include "model/prediction.h"
#include "model/scorebook.h"
#include "model/session.h"
#include "model/why_trail.h"

namespace loopscope::model {

class MemoryStore;   // See model/memory_store.h.
class OpenedValues;  // See model/opened_values.h.

inline constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

// What the drawer under the editor shows. @scripts
enum class Pane : std::uint8_t { Console, Inputs, Why, Grade, Orders, Checks };

// A program to open, with whatever came along with it.
struct Opening {
  Program program;
  Place place = atStep(0);
  std::optional<teach::Lesson> lesson;
  std::optional<Program> lessonProgram;  // What the teacher gave, if that is not `program`.
  bool predictsFirst = false;
  std::string puzzle;  // Its id, if it is one.
};

struct PoolMenu {
  int size = 0;  // What the run really used.
  std::vector<int> sizes;
  bool isSetByProgram = false;  // Then no choice here would have any effect.
};

// Where threads are in mid-task, on one line.
struct ThreadMark {
  trace::RangeId range = 0;
  std::string label;  // Their names.
};

class Application {
 public:
  // The engine must outlive it.
  explicit Application(Engine& engine, const Clock& clock = realTimeMs);
  ~Application();
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;

  // Call it after each command, frame and reply of the engine, and once the time below has passed.
  // True if it has changed anything on the screen itself.
  bool update();
  std::optional<double> millisecondsUntilUpdate() const;

  void tick(double elapsedMs);  // Moves playback on.

  void open(Opening opening);
  void perform(Action action);
  void setSpeed(double wanted);  // The first of kSpeeds that is no slower.

  // `words` must outlive the application.
  void speak(const teach::Catalogue& words);
  const teach::Catalogue& words() const { return *words_; }

  // The learner's own choice, which the front ends store. A lesson may show the panel while it is open.
  bool wantsMemory() const { return wantsMemory_; }
  void setWantsMemory(bool isWanted) { wantsMemory_ = isWanted; }
  bool showsMemory() const { return wantsMemory_ || lessonShowsMemory_; }

  Pane pane() const { return pane_; }
  void show(Pane pane);
  bool hasTab(Pane pane) const;

  // A question is open, and is not about the step that the player is at.
  bool hidesStep() const { return prediction_.isOpen() && !prediction_.showsStep(); }

  // What the editor lights at this step, or 0.
  trace::RangeId runningRange() const;
  // Empty for a run with one thread.
  std::vector<ThreadMark> threadMarks() const;

  // What has been printed up to this step, as far as the learner may see it.
  std::span<const trace::ConsoleLine> printedLines() const;

  std::vector<InputRow> listedInputs() const;
  // As a header comment has it, without the time.
  void giveWrittenInput(std::string_view written);
  bool isWrittenInputWrong() const { return isWrittenInputWrong_; }

  void explainStep(std::size_t step);
  // That one of the lesson's questions, or else the first that is still to be answered.
  void startPrediction(std::optional<std::size_t> question = {});
  void runChecks();
  void replayOrder(std::size_t index);

  // Empty unless the run uses Node's pool.
  std::optional<PoolMenu> poolMenu() const;

  Session& session() { return session_; }
  Player& player() { return session_.player(); }
  WhyTrail& why() { return why_; }
  Prediction& prediction() { return prediction_; }
  CheckList& checks() { return checks_; }
  Practice& practice() { return practice_; }
  const Scorebook& scores() const { return scores_; }
  const OrderList& orders() const { return orders_; }
  LessonGuide& guide() { return guide_; }
  MemoryStore& memory() { return *memory_; }
  OpenedValues& values() { return *values_; }

 private:
  void changeSpeed(int notches);
  void updateTutor();

  Clock clock_;
  const teach::Catalogue* words_ = &teach::Catalogue::english();
  Session session_;
  WhyTrail why_{session_.player()};
  Scorebook scores_;
  LessonGuide guide_{session_, scores_};
  Prediction prediction_;
  CheckList checks_;
  Practice practice_;
  OrderList orders_;
  std::unique_ptr<MemoryStore> memory_;
  std::unique_ptr<OpenedValues> values_;
  std::string puzzle_;
  Pane pane_ = Pane::Console;
  unsigned knownRun_ = 0;
  bool usesPool_ = false;
  bool wantsMemory_ = false;
  bool lessonShowsMemory_ = false;
  bool isWrittenInputWrong_ = false;
};

}  // namespace loopscope::model
