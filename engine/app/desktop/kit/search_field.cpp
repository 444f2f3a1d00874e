#include "app/desktop/kit/search_field.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>

#include "tutor/search/folding.h"

namespace loopscope::app {
namespace {

constexpr float kSearchPadding = 10;

// ImGui places letters one by one from the left. So it only edits Persian, and the platform draws it.
void drawJoinedText(const Widgets& widgets, Rect line, const std::string& text) {
  ui::Canvas canvas = widgets.canvas();
  const auto widthUpTo = [&](int end) {
    const std::string start = "\u200F" + text.substr(0, static_cast<std::size_t>(end));
    return std::min(canvas.measure(start, ui::kBodyFont), line.width);
  };
  const ImGuiInputTextState* state =
      ImGui::IsItemActive() ? ImGui::GetInputTextState(ImGui::GetItemID()) : nullptr;
  if (state != nullptr && state->HasSelection()) {
    const float first = widthUpTo(state->GetSelectionStart());
    const float last = widthUpTo(state->GetSelectionEnd());
    canvas.fill({line.right() - std::max(first, last), line.y, std::max(first, last) - std::min(first, last),
                 line.height},
                widgets.theme().accent.faded(0.25F));
  }
  canvas.text(line, "\u200F" + text, ui::kBodyFont, widgets.theme().text, ui::Align::Right);
  if (state != nullptr)
    canvas.fill({line.right() - widthUpTo(state->GetCursorPos()) - 1, line.y, 1, line.height},
                widgets.theme().text);
}

}  // namespace

bool searchField(Widgets& widgets, const std::string& id, Rect area, std::string_view hint,
                 std::string& text) {
  const bool isDrawnByPlatform = text.empty() ? widgets.isMirrored() : tutor::hasRightToLeftScript(text);
  constexpr std::array kOwnColors{ImGuiCol_Text, ImGuiCol_InputTextCursor, ImGuiCol_TextSelectedBg};
  if (isDrawnByPlatform) {
    for (const ImGuiCol color : kOwnColors) ImGui::PushStyleColor(color, IM_COL32_BLACK_TRANS);
  }
  const bool isEntered = widgets.textField(id, area, "", text);
  const Rect line = area.inset(kSearchPadding, 8);
  if (isDrawnByPlatform) {
    ImGui::PopStyleColor(kOwnColors.size());
    drawJoinedText(widgets, line, text);
  }
  if (text.empty())
    widgets.canvas().text(line.inset(2, 0), hint, ui::kBodyFont, widgets.theme().muted, widgets.start());
  return isEntered;
}

}  // namespace loopscope::app
