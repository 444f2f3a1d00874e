#include "ui/views/views.h"

namespace loopscope::ui {

std::unique_ptr<View> makeDispatchView() { return nullptr; }

}  // namespace loopscope::ui
