#include "ui/usage.h"

#include <algorithm>
#include <array>
#include <set>

namespace loopscope::ui {
namespace {

using trace::EventKind;
using trace::JobKind;
using trace::Queue;

constexpr std::size_t kWindowAndDocument = 2;  // A dispatch with no longer a path has no tree to show.

class UsageCollector {
 public:
  explicit UsageCollector(const trace::Trace& trace) : trace_(trace) {}

  Usage run() {
    usage_.panels.set(Panel::Stack);
    usage_.panels.set(Panel::Variables);
    usage_.panels.set(Panel::Page, trace_.setup.hasPage != 0);
    usage_.workers = trace_.threads.empty() ? 0 : trace_.threads.size() - 1;
    usage_.panels.set(Panel::Workers, usage_.workers > 0);
    for (const trace::Event& event : trace_.events) note(event);

    // A script that leaves nothing for later needs no loop to explain it.
    const bool usesLoop = trace_.jobs.rows.size() > 2;
    for (const Panel panel : {Panel::Loop, Panel::Tasks, Panel::Timeline}) usage_.panels.set(panel, usesLoop);
    usage_.panels.set(Panel::Promises, usesLoop && trace_.promises.rows.size() > 1);
    usage_.lockNames = lockNames_.size();
    for (std::size_t index = 0; index < trace::kQueueCount; ++index) {
      if (isSource_[index]) usage_.taskSources.push_back(static_cast<Queue>(index));
    }
    return usage_;
  }

 private:
  void note(const trace::Event& event) {
    switch (event.kind) {
      case EventKind::Call:
      case EventKind::Resume:
        if (event.thread == 0) usage_.deepestStack = std::max(usage_.deepestStack, ++depth_);
        return;
      case EventKind::Return:
        usage_.overflows |= event.thread == 0 && event.completion() == trace::Completion::Overflowed;
        [[fallthrough]];
      case EventKind::Suspend:
        if (event.thread == 0 && depth_ > 0) --depth_;
        return;
      case EventKind::Wait: return noteWait(trace_.jobs[event.job()], event.thread);
      case EventKind::Enqueue: return noteQueue(trace_.jobs[event.job()]);
      case EventKind::PoolTake:
        usage_.poolStarts[event.job()] = event.time;
        return usage_.panels.set(Panel::Pool);
      case EventKind::LockRequest:
        lockNames_.insert(event.lockName());
        return usage_.panels.set(Panel::Locks);
      case EventKind::DispatchBegin:
        hasTree_ = trace_.dispatches[event.dispatch()].path.count > kWindowAndDocument;
        return;
      case EventKind::DispatchVisit:
        if (hasTree_ && event.job() != 0) usage_.panels.set(Panel::Dispatch);
        return;
      default: return;
    }
  }

  void noteWait(const trace::Job& job, trace::ThreadId thread) {
    const Panel place = waitingPlace(job);
    if (job.thread == 0 || thread == 0) usage_.panels.set(place);
    if (job.thread != 0 && place != Panel::Locks) usage_.workersWait = true;
  }

  void noteQueue(const trace::Job& job) {
    if (job.thread != 0) {
      usage_.workersUseMicrotasks |= job.queue == Queue::Microtask;
    } else if (job.queue == Queue::Microtask) {
      usage_.panels.set(Panel::Microtasks);
    } else if (job.queue == Queue::NextTick) {
      usage_.panels.set(Panel::NextTicks);
    } else if (job.queue == Queue::Frame) {
      usage_.panels.set(Panel::NextFrame);
    } else if (job.queue != Queue::Script) {
      isSource_[static_cast<std::size_t>(job.queue)] = true;
    }
  }

  const trace::Trace& trace_;
  Usage usage_;
  std::array<bool, trace::kQueueCount> isSource_{};
  std::set<trace::TextId> lockNames_;
  std::size_t depth_ = 0;
  bool hasTree_ = false;
};

}  // namespace

Usage usageOf(const trace::Trace& trace) {
  return UsageCollector(trace).run();
}

Panel waitingPlace(const trace::Job& job) {
  switch (job.kind) {
    case JobKind::Reaction:
    case JobKind::Await:
    case JobKind::Thenable: return Panel::Awaiting;
    case JobKind::AnimationFrame: return Panel::NextFrame;
    case JobKind::PoolWork: return Panel::Pool;
    case JobKind::Lock: return Panel::Locks;
    default: return Panel::Apis;
  }
}

bool isTaskQueue(Queue queue) {
  return queue != Queue::Microtask && queue != Queue::NextTick && queue != Queue::Frame;
}

}  // namespace loopscope::ui
