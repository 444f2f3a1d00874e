#include "ui/views/views.h"

namespace loopscope::ui {

std::unique_ptr<View> makePageView() { return nullptr; }

}  // namespace loopscope::ui
