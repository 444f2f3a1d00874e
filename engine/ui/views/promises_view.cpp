#include "ui/views/views.h"

namespace loopscope::ui {

std::unique_ptr<View> makePromisesView() { return nullptr; }

}  // namespace loopscope::ui
