// One frame of ImGui's, as large as its DisplaySize. On the desktop it is a window that can hold widgets. In
// the page it is a bare draw list, so that the linker drops ImGui's windows, navigation and input from the
// download.
#pragma once

struct ImDrawData;
struct ImDrawList;

namespace loopscope::ui::frame {

void begin();
ImDrawList& drawList();

void end();
ImDrawData& drawData();  // Of the frame that ended last.

}  // namespace loopscope::ui::frame
