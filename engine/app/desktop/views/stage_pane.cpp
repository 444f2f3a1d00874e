#include <imgui.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kWheelNotch = 60;
constexpr float kLongestFrameMs = 50;  // So that a card's flight is seen even after a pause.

// In the order of ui::Cursor.
constexpr std::array kCursors{ImGuiMouseCursor_Arrow, ImGuiMouseCursor_Hand, ImGuiMouseCursor_TextInput,
                              ImGuiMouseCursor_ResizeEW, ImGuiMouseCursor_ResizeNS};

constexpr std::array<std::pair<ImGuiKey, const char*>, 13> kNamedKeys{{
    {ImGuiKey_Enter, "Enter"},
    {ImGuiKey_KeypadEnter, "Enter"},
    {ImGuiKey_Backspace, "Backspace"},
    {ImGuiKey_Delete, "Delete"},
    {ImGuiKey_Escape, "Escape"},
    {ImGuiKey_Home, "Home"},
    {ImGuiKey_End, "End"},
    {ImGuiKey_PageUp, "PageUp"},
    {ImGuiKey_PageDown, "PageDown"},
    {ImGuiKey_LeftArrow, "ArrowLeft"},
    {ImGuiKey_RightArrow, "ArrowRight"},
    {ImGuiKey_UpArrow, "ArrowUp"},
    {ImGuiKey_DownArrow, "ArrowDown"},
}};

void passKeys(ui::Stage& stage) {
  for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
    std::string key;
    text::appendCodePoint(key, typed);
    stage.press(key);
  }
  for (const auto& [key, name] : kNamedKeys) {
    if (ImGui::IsKeyPressed(key)) stage.press(name);
  }
  if (ImGui::IsKeyPressed(ImGuiKey_Tab)) stage.press(ImGui::GetIO().KeyShift ? "Shift+Tab" : "Tab");
}

}  // namespace

bool StagePane::takesKeys(Screen& screen) const {
  const ui::ViewNeeds& needs = screen.stage.needs();
  return hasFocus_ && (needs.keys || std::ranges::count(needs.shortcuts, "ArrowLeft") > 0);
}

void StagePane::draw(Screen& screen, ui::Graphics& graphics, Rect area) {
  if (area.isEmpty()) return;
  ui::Stage& stage = screen.stage;
  const ImGuiIO& io = ImGui::GetIO();
  const Touch touched = screen.widgets.touch("stage", area);
  // The glossary only borrows the keys.
  const bool isCovered = screen.glossary.isOpen();
  if (!isCovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || io.WantTextInput))
    hasFocus_ = touched.isHeld;

  const bool isInside = touched.isHovered || touched.isHeld;
  stage.point(isInside ? ui::Point{io.MousePos.x - area.x, io.MousePos.y - area.y} : ui::Point{-1, -1},
              touched.isHeld);
  if (isInside && (io.MouseWheel != 0 || io.MouseWheelH != 0)) {
    stage.scroll(ui::Point{io.MouseWheelH, io.MouseWheel} * -kWheelNotch, io.KeyCtrl);
  }
  if (hasFocus_ && !isCovered) passKeys(stage);

  stage.arrangement() = ui::parseArrangement(screen.settings.arrangement);
  stage.draw(graphics, area, 1, std::min(io.DeltaTime * 1000, kLongestFrameMs));
  screen.settings.arrangement = ui::spell(stage.arrangement());
  if (const std::optional<ui::Panel> panel = stage.needs().looksUp)
    screen.glossary.open(screen.glossary.glossary().ofPanel(enums::name(*panel)));
  if (isInside) ImGui::SetMouseCursor(kCursors[static_cast<std::size_t>(stage.needs().cursor)]);
}

}  // namespace loopscope::app
