#include "ui/views/views.h"

namespace loopscope::ui {

std::unique_ptr<View> makeView(Panel panel) {
  switch (panel) {
    case Panel::Apis:
    case Panel::Awaiting: return makeWaitingView(panel);
    case Panel::NextFrame: return makeNextFrameView();
    case Panel::Pool: return makePoolView();
    case Panel::Locks: return makeLocksView();
    case Panel::NextTicks: return makeMicrotaskView(trace::Queue::NextTick);
    case Panel::Microtasks: return makeMicrotaskView(trace::Queue::Microtask);
    case Panel::Tasks: return makeTasksView();
    case Panel::Stack: return makeStackView();
    case Panel::Workers: return makeWorkersView();
    case Panel::Loop: return makeLoopView();
    case Panel::Page: return makePageView();
    case Panel::Shared: return makeSharedView();
    case Panel::Cores: return makeCoresView();
    case Panel::Requests: return makeRequestsView();
    case Panel::Streams: return makeStreamsView();
    case Panel::Alive: return makeAliveView();
    case Panel::Dispatch: return makeDispatchView();
    case Panel::Promises: return makePromisesView();
    case Panel::Timeline: return makeTimelineView();
    case Panel::Memory:
    case Panel::Variables: break;
  }
  return nullptr;
}

}  // namespace loopscope::ui
