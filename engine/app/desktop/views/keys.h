// Hands the keys that ImGui reports to the application, which knows what they do.
#pragma once

#include <string>

#include "app/desktop/views/screen.h"

namespace loopscope::app {

std::string labelOf(const Screen& screen, model::Action action);
void takePlayerKeys(Screen& screen);

}  // namespace loopscope::app
