#include "ui/usage/usage.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "trace/apply.h"
#include "trace/quiet.h"
#include "ui/kit/panel_looks.h"
#include "ui/text/rough_width.h"

namespace loopscope::ui {
namespace {

using trace::EventKind;
using trace::JobKind;
using trace::Queue;

constexpr std::size_t kWindowAndDocument = 2;  // A dispatch with no longer a path has no tree to show.
constexpr std::size_t kNamesMeasured = 500;    // Later cards are, as a rule, repeats.
constexpr float kUsualTitleWidth = 8;

void findSharing(const trace::Trace& trace, Usage& usage) {
  std::vector<std::set<trace::ThreadId>> users(trace.cells.rows.size());
  std::set<trace::ThreadId> threads;
  for (const trace::SharedAccess& access : std::span(trace.accesses.rows).subspan(1)) {
    users[access.cell].insert(access.thread);
    threads.insert(access.thread);
  }
  usage.sharingThreads.assign(threads.begin(), threads.end());
  for (trace::CellId id = 1; id < users.size(); ++id) usage.sharedCells.push_back(id);
  std::ranges::sort(usage.sharedCells, {}, [&](trace::CellId id) {
    return std::tuple(users[id].size() < 2, trace.cells[id].buffer, trace.cells[id].offset, id);
  });
}

class UsageCollector {
 public:
  UsageCollector(const model::Player& player, const teach::Catalogue& words)
      : trace_(player.trace()),
        names_(player.names()),
        words_(words),
        state_(trace::initialState(trace_)),
        stack_(trace_),
        whereabouts_(trace_.jobs.rows.size()) {}

  Usage run() {
    usage_.waited.resize(trace_.jobs.rows.size());
    usage_.workers.count = state_.threads.size() - 1;
    usage_.poolSize = state_.pool.size();
    for (const trace::Event& event : trace_.events) {
      // The meters follow the queues, so the state need not.
      if (!event.is(EventKind::Wait, EventKind::Enqueue)) trace::apply(trace_, event, state_);
      if (event.thread == 0) stack_.note(event, state_.threads.front());
      note(event);
    }
    usage_.stack = stack_.usage();
    usage_.lockNames = lockNames_.size();
    usage_.poolWork = poolWork_.crowd();
    gatherCrowds();
    choosePanels();
    return usage_;
  }

 private:
  // The queue matters only for the main thread's tasks, which have a lane for each.
  using Place = std::tuple<trace::ThreadId, Panel, Queue>;

  void gatherCrowds() {
    WorkerUsage& workers = usage_.workers;
    for (const auto& [place, meter] : meters_) {
      const auto [thread, panel, queue] = place;
      const bool isSmall = panel == Panel::Microtasks || panel == Panel::NextTicks;
      Crowd& ofWorkers = panel == Panel::Stack   ? workers.stack
                         : isSmall               ? workers.microtasks
                         : panel == Panel::Tasks ? workers.tasks
                                                 : workers.waiting;
      (thread == 0 ? usage_.crowds[static_cast<std::size_t>(panel)] : ofWorkers).include(meter.crowd());
      if (thread == 0 && panel == Panel::Tasks && queue != Queue::Script)
        usage_.taskLanes.push_back({queue, meter.crowd()});
    }
  }

  void choosePanels() {
    PanelSet& panels = usage_.panels;
    for (const Panel panel :
         {Panel::Stack, Panel::Variables, Panel::Loop, Panel::Apis, Panel::Microtasks, Panel::Tasks})
      panels.set(panel);
    panels.set(Panel::Page, trace_.setup.hasPage != 0);
    usage_.showsFrameSteps = std::ranges::any_of(usage_.frameSteps, [](trace::Phase step) {
      using enum trace::Phase;
      return step != AnimationFrames && step != Style && step != Layout && step != Paint;
    });
    if (usage_.showsFrameSteps) panels.set(Panel::NextFrame);
    panels.set(Panel::Workers, usage_.workers.count > 0);
    findSharing(trace_, usage_);
    panels.set(Panel::Shared, !usage_.sharedCells.empty());
    usage_.node = nodeUsageOf(trace_);
    panels.set(Panel::Requests, trace_.setup.takesRequests != 0);
    panels.set(Panel::Streams, usage_.node.streams > 0);
    panels.set(Panel::Alive, usage_.node.mostHandles > 0);
    const bool leavesWorkForLater = trace_.jobs.rows.size() > 2;
    const bool rendersMuch =
        usage_.showsFrameSteps || std::ranges::any_of(trace_.frames.rows, &trace::Frame::isForced);
    panels.set(Panel::Timeline, leavesWorkForLater || rendersMuch);
    panels.set(Panel::Promises, leavesWorkForLater && trace_.promises.rows.size() > 1);
    usage_.isAboutPromises = panels.has(Panel::Promises) && usage_.taskLanes.empty();

    for (const Panel panel : enums::kAll<Panel>) {
      if (panel >= Panel::Stack || !panels.has(panel)) continue;
      const std::string title = words_.text(lookOf(panel, trace_.setup.host).titleKey);
      usage_.sideTitleWidth = std::max(usage_.sideTitleWidth, roughWidth(title, Face::Bold));
    }
  }

  void note(const trace::Event& event) {
    switch (event.kind) {
      case EventKind::Call:
      case EventKind::Resume: return noteFrame(event.thread, event.frame());
      case EventKind::Return:
      case EventKind::Suspend: return meterOf(event.thread, Panel::Stack).leave(event.frame());
      case EventKind::Wait: return noteWait(event.job(), event.thread);
      case EventKind::Enqueue: return noteQueue(event.job(), event.thread);
      case EventKind::Start:
      case EventKind::Cancel: return move(event.job(), nullptr);
      case EventKind::PoolTake:
        usage_.poolStarts[event.job()] = event.time;
        usage_.panels.set(Panel::Pool);
        return move(event.job(), &poolWork_, waitingWidth(event.job()));
      case EventKind::LockRequest:
        lockNames_.insert(event.lockName());
        return usage_.panels.set(Panel::Locks);
      case EventKind::Phase:
        if (trace::isFrameStep(event.phase())) usage_.frameSteps.insert(event.phase());
        return;
      case EventKind::CoreWait: return usage_.panels.set(Panel::Cores);
      case EventKind::DispatchBegin:
        hasTree_ = trace_.dispatches[event.dispatch()].path.count > kWindowAndDocument;
        return;
      case EventKind::DispatchVisit:
        if (hasTree_ && event.job() != 0) usage_.panels.set(Panel::Dispatch);
        return;
      default: return;
    }
  }

  CrowdMeter& meterOf(trace::ThreadId thread, Panel panel, Queue queue = Queue::Script) {
    return meters_[{thread, panel, thread == 0 && panel == Panel::Tasks ? queue : Queue::Script}];
  }

  void move(trace::JobId id, CrowdMeter* to, float width = 0) {
    if (id >= whereabouts_.size()) return;
    if (CrowdMeter* from = std::exchange(whereabouts_[id], to)) from->leave(id);
    if (to != nullptr) to->enter(id, width);
  }

  float titleWidth(teach::CardName (teach::CardNames::*name)(std::uint32_t, const teach::Catalogue&) const,
                   std::uint32_t id) const {
    return id < kNamesMeasured ? roughWidth((names_.*name)(id, words_).title, Face::BoldCode)
                               : kUsualTitleWidth;
  }

  float waitingWidth(trace::JobId id) const {
    const trace::Job& job = trace_.jobs[id];
    const bool countsDown = trace::countsDown(job) && job.due > job.created;
    return titleWidth(&teach::CardNames::waiting, id) + (countsDown ? kCountdownWidth : 0);
  }

  void noteFrame(trace::ThreadId thread, trace::FrameId id) {
    meterOf(thread, Panel::Stack).enter(id, titleWidth(&teach::CardNames::frame, id));
  }

  void noteWait(trace::JobId id, trace::ThreadId sender) {
    const trace::Job& job = trace_.jobs[id];
    const Panel place = waitingPlace(job);
    if (job.thread == 0 || sender == 0) usage_.panels.set(place);
    if (id < usage_.waited.size()) usage_.waited[id] = true;
    usage_.queuesDirectly |= place == Panel::NextFrame;
    const bool isShared = job.thread == 0 || place == Panel::Locks;
    move(id, isShared ? &meterOf(0, place) : &meterOf(job.thread, Panel::Apis), waitingWidth(id));
  }

  void noteQueue(trace::JobId id, trace::ThreadId sender) {
    const trace::Job& job = trace_.jobs[id];
    const Panel place = queuePlace(job.queue);
    if (job.thread == 0) {
      usage_.panels.set(place);
      const bool waited = id < usage_.waited.size() && usage_.waited[id];
      usage_.queuesDirectly |= !waited && sender == 0 && !state_.threads.front().running.empty();
    }
    move(id, &meterOf(job.thread, place, job.queue), titleWidth(&teach::CardNames::job, id));
  }

  const trace::Trace& trace_;
  const teach::CardNames& names_;
  const teach::Catalogue& words_;
  trace::State state_;
  StackMeter stack_;
  Usage usage_;
  std::map<Place, CrowdMeter> meters_;
  CrowdMeter poolWork_;
  std::vector<CrowdMeter*> whereabouts_;  // For each job.
  std::set<trace::TextId> lockNames_;
  bool hasTree_ = false;
};

}  // namespace

Usage usageOf(const model::Player& player, const teach::Catalogue& words) {
  return UsageCollector(player, words).run();
}

Panel waitingPlace(const trace::Job& job) {
  if (job.queue == Queue::Frame && job.kind != JobKind::Observer) return Panel::NextFrame;
  switch (job.kind) {
    case JobKind::Reaction:
    case JobKind::Await:
    case JobKind::Thenable: return Panel::Awaiting;
    case JobKind::PoolWork: return Panel::Pool;
    case JobKind::Lock: return Panel::Locks;
    default: return Panel::Apis;
  }
}

Panel queuePlace(Queue queue) {
  switch (queue) {
    case Queue::Microtask: return Panel::Microtasks;
    case Queue::NextTick: return Panel::NextTicks;
    case Queue::Frame: return Panel::NextFrame;
    default: return Panel::Tasks;
  }
}

}  // namespace loopscope::ui
