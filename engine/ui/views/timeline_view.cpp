#include "ui/views/views.h"

namespace loopscope::ui {

std::unique_ptr<View> makeTimelineView() { return nullptr; }

}  // namespace loopscope::ui
