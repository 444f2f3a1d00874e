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
    if (event.is(Call, Resume)) {
      calls_.push_back({&event, steps_, std::exchange(visit_, nullptr)});
      pageChange_ = nullptr;
    } else if (event.is(Return, Suspend)) {
      leave(event);
    } else if (event.is(DispatchBegin)) {
      dispatches_.push_back({&event, steps_});
    } else if (event.is(DispatchVisit)) {
      visit_ = &event;
    } else if (event.is(DispatchEnd)) {
      endDispatch(event);
    } else if (!calls_.empty() && frameOf(calls_.back()).library != 0) {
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

  const Frame& frameOf(const Opened& call) const { return trace_->frames[call.event->frame()]; }
  bool hasNoStepInside(const Opened& opened) const {
    return steps_ == opened.stepsBefore + opened.event->isStep;
  }

  // It has been counted already.
  void hide(Event* event) {
    if (event != nullptr) steps_ -= std::exchange(event->isStep, 0);
  }

  void seeInLibrary(Event& event) {
    using enum EventKind;
    if (event.is(PromiseFollow, PromiseSettle)) event.isStep = 0;
    if (event.is(PageChange)) hide(std::exchange(pageChange_, &event));
    Job& job = trace_->jobs.rows[event.job()];
    const Frame& frame = frameOf(calls_.back());
    if (job.kind == JobKind::Listener && frame.role == ApiRole::LibraryWork) event.isStep = 0;
    // It has no callback, and so does not know whose it is.
    if (job.kind == JobKind::Message && job.callback == 0 && job.chore == Chore::None)
      job.library = frame.library;
    if (event.is(Wait)) waits_[event.job()] = &event;
    if (const auto wait = event.is(Cancel) ? waits_.extract(event.job()) : decltype(waits_)::node_type()) {
      hide(wait.mapped());
      event.isStep = 0;
    }
  }

  void leave(Event& event) {
    if (calls_.empty()) return;
    const Opened call = calls_.back();
    calls_.pop_back();
    pageChange_ = nullptr;
    waits_.clear();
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
  // Since the stack last changed: the latest change of the page, and the jobs that have begun to wait.
  Event* pageChange_ = nullptr;
  std::unordered_map<JobId, Event*> waits_;
};

}  // namespace

void quietenLibraries(Trace& trace) {
  if (std::ranges::all_of(trace.frames.rows, [](const Frame& frame) { return frame.library == 0; })) return;
  std::vector<LibraryQuieter> threads(trace.threads.size(), LibraryQuieter(trace));
  for (Event& event : trace.events) threads[event.thread].see(event);
}

}  // namespace loopscope::trace
