// One view for each panel.
#pragma once

#include <memory>

#include "ui/kit/view.h"

namespace loopscope::model {
class MemoryStore;
}

namespace loopscope::ui {

// Null for the variables, which are part of the stack, and for the memory, which needs its store.
std::unique_ptr<View> makeView(Panel panel);

std::unique_ptr<View> makeStackView();
std::unique_ptr<View> makeLoopView();
std::unique_ptr<View> makeWaitingView(Panel place);  // Apis or Awaiting.
std::unique_ptr<View> makeNextFrameView();
std::unique_ptr<View> makeMicrotaskView(trace::Queue queue);  // Microtask or NextTick.
std::unique_ptr<View> makeTasksView();
std::unique_ptr<View> makeWorkersView();
std::unique_ptr<View> makePoolView();
std::unique_ptr<View> makeLocksView();
std::unique_ptr<View> makePageView();
std::unique_ptr<View> makeSharedView();
std::unique_ptr<View> makeCoresView();
std::unique_ptr<View> makeRequestsView();
std::unique_ptr<View> makeStreamsView();
std::unique_ptr<View> makeAliveView();
std::unique_ptr<View> makeDispatchView();
std::unique_ptr<View> makeMemoryView(model::MemoryStore& store);
std::unique_ptr<View> makePromisesView();
std::unique_ptr<View> makeTimelineView();

}  // namespace loopscope::ui
