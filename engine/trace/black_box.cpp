#include "trace/black_box.h"

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <utility>
#include <vector>

namespace loopscope::trace {
namespace {

// Follows one thread.
class LibraryQuieter {
 public:
  explicit LibraryQuieter(Trace& trace) : trace_(&trace) {}

  void see(Event& event) {
    using enum EventKind;
    if (isInLibrary() && trace_->frames[event.frame()].isForced()) {
      seeForcedWork(event);
    } else if (event.is(Call, Resume)) {
      calls_.push_back({&event, steps_, std::exchange(visit_, nullptr)});
      stretch_ = {};
    } else if (event.is(Return, Suspend)) {
      leave(event);
    } else if (event.is(DispatchBegin)) {
      dispatches_.push_back({&event, steps_});
    } else if (event.is(DispatchVisit)) {
      visit_ = &event;
    } else if (event.is(DispatchEnd)) {
      endDispatch(event);
    } else if (isInLibrary()) {
      seeInLibrary(event);
    }
    steps_ += event.isStep;
  }

 private:
  struct Opened {
    Event* event = nullptr;
    std::size_t stepsBefore = 0;
    Event* visit = nullptr;  // That of the listener which is called.
    bool hasHiddenListener = false;
  };

  // What a library has done since the stack last changed.
  struct Stretch {
    Event* pageChange = nullptr;
    Event* forcedCall = nullptr;
    Event* forcedReturn = nullptr;
    std::unordered_map<JobId, Event*> waits;
    std::size_t listeners = 0;
  };

  bool isInLibrary() const { return !calls_.empty() && frameOf(calls_.back()).library != 0; }
  const Frame& frameOf(const Opened& call) const { return trace_->frames[call.event->frame()]; }
  bool hasNoStepInside(const Opened& opened) const {
    return steps_ == opened.stepsBefore + opened.event->isStep;
  }

  // It has been counted already.
  void hide(Event* event) {
    if (event != nullptr) steps_ -= std::exchange(event->isStep, 0);
  }

  bool isLoading() const {
    return frameOf(calls_.back()).job != 0 &&
           trace_->jobs[frameOf(calls_.back()).job].kind == JobKind::Script;
  }

  // The last stands for all. While a library loads, it only tests for features.
  void seeForcedWork(Event& event) {
    hide(std::exchange(event.is(EventKind::Call) ? stretch_.forcedCall : stretch_.forcedReturn, &event));
    if (isLoading()) event.isStep = 0;
  }

  void seeInLibrary(Event& event) {
    using enum EventKind;
    if (event.is(PromiseFollow, PromiseSettle) || (event.is(PageChange) && isLoading())) event.isStep = 0;
    if (event.is(Note) && trace_->text(event.noteKey()) == "browser.cleanLayout") event.isStep = 0;
    if (event.is(PageChange)) hide(std::exchange(stretch_.pageChange, &event));
    Job& job = trace_->jobs.rows[event.job()];
    if (job.kind == JobKind::Listener) seeListener(event);
    // It has no callback, and so does not know whose it is.
    if (job.kind == JobKind::Message && job.callback == 0 && job.chore == Chore::None)
      job.library = frameOf(calls_.back()).library;
    if (event.is(Wait)) stretch_.waits[event.job()] = &event;
    if (event.is(Cancel) && stretch_.waits.contains(event.job())) {
      hide(stretch_.waits[event.job()]);
      event.isStep = 0;
    }
  }

  // Of those that the learner's call adds or removes, the first is told, or else the card that they share.
  void seeListener(Event& event) {
    const bool isShared = trace_->jobs[event.job()].role == JobRole::ManyEvents;
    const bool isTold = stretch_.listeners++ == 0 || isShared;
    if (!isTold || frameOf(calls_.back()).role == ApiRole::LibraryWork) event.isStep = 0;
  }

  void leave(Event& event) {
    if (calls_.empty()) return;
    const Opened call = calls_.back();
    calls_.pop_back();
    stretch_ = {};
    if (frameOf(call).role != ApiRole::LibraryWork || event.threw() || !hasNoStepInside(call)) return;
    hide(call.event);
    event.isStep = 0;
    if (call.visit == nullptr || dispatches_.empty()) return;
    hide(call.visit);
    dispatches_.back().hasHiddenListener = true;
  }

  void endDispatch(Event& event) {
    visit_ = nullptr;
    if (dispatches_.empty()) return;
    const Opened dispatch = dispatches_.back();
    dispatches_.pop_back();
    if (!dispatch.hasHiddenListener || !hasNoStepInside(dispatch)) return;
    hide(dispatch.event);
    if (event.defaultAction() == 0) event.isStep = 0;
  }

  Trace* trace_;
  std::size_t steps_ = 0;
  std::vector<Opened> calls_;
  std::vector<Opened> dispatches_;
  Event* visit_ = nullptr;
  Stretch stretch_;
};

}  // namespace

void quietenLibraries(Trace& trace) {
  if (std::ranges::all_of(trace.frames.rows, [](const Frame& frame) { return frame.library == 0; })) return;
  std::vector<LibraryQuieter> threads(trace.threads.size(), LibraryQuieter(trace));
  for (Event& event : trace.events) threads[event.thread].see(event);
}

}  // namespace loopscope::trace
