// A field for words of any language, where Widgets::textField is for code.
#pragma once

#include <string>
#include <string_view>

#include "app/desktop/kit/widgets.h"

namespace loopscope::app {

// Returns whether Enter was pressed in it.
bool searchField(Widgets& widgets, const std::string& id, Rect area, std::string_view hint,
                 std::string& text);

}  // namespace loopscope::app
