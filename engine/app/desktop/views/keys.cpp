#include "app/desktop/views/keys.h"

#include <imgui.h>

#include <array>
#include <utility>

#include "base/enums.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr std::array<std::pair<ImGuiKey, const char*>, 5> kNamedKeys{{
    {ImGuiKey_Space, " "},
    {ImGuiKey_RightArrow, "ArrowRight"},
    {ImGuiKey_LeftArrow, "ArrowLeft"},
    {ImGuiKey_Home, "Home"},
    {ImGuiKey_End, "End"},
}};

}  // namespace

std::string labelOf(const Screen& screen, model::Action action) {
  return screen.say(text::concat("web.action.", enums::name(action)));
}

void takePlayerKeys(Screen& screen) {
  const ImGuiIO& io = ImGui::GetIO();
  if ((io.KeyMods & ~ImGuiMod_Shift) != 0) return;
  const auto press = [&](std::string_view key) {
    if (const auto action = model::actionOfKey(key, io.KeyShift)) screen.application.perform(*action);
  };
  for (const auto& [key, name] : kNamedKeys) {
    if (ImGui::IsKeyPressed(key, key != ImGuiKey_Space)) press(name);
  }
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_A + (letter - 'a')))) press({&letter, 1});
  }
  // By the character, which lies on another key in each layout.
  for (const ImWchar typed : io.InputQueueCharacters) {
    if (typed == '+' || typed == '=' || typed == '-') press(std::string(1, static_cast<char>(typed)));
  }
}

}  // namespace loopscope::app
