// One view for each panel.
#pragma once

#include <memory>

#include "ui/kit/view.h"

namespace loopscope::ui {

std::unique_ptr<View> makeStackView();
std::unique_ptr<View> makeLoopView();
std::unique_ptr<View> makeApisView();
std::unique_ptr<View> makeAwaitingView();
std::unique_ptr<View> makeNextFrameView();
std::unique_ptr<View> makeMicrotaskView(trace::Queue queue);  // Microtask or NextTick.
std::unique_ptr<View> makeTasksView();
std::unique_ptr<View> makeWorkersView();
std::unique_ptr<View> makePoolView();
std::unique_ptr<View> makeLocksView();
std::unique_ptr<View> makePageView();
std::unique_ptr<View> makeDispatchView();
std::unique_ptr<View> makePromisesView();
std::unique_ptr<View> makeTimelineView();

}  // namespace loopscope::ui
