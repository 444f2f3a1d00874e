#include "app/desktop/views/keys.h"

#include <imgui.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace loopscope::app {
namespace {

using model::Command;

constexpr std::array<PlayerKey, 12> kPlayerKeys{{
    {Command::Toggle, "toggle", ImGuiKey_Space, "Space"},
    {Command::Forward, "forward", ImGuiKey_RightArrow, "→"},
    {Command::Back, "back", ImGuiKey_LeftArrow, "←"},
    {Command::NextJob, "nextJob", ImGuiMod_Shift | ImGuiKey_RightArrow, "Shift+→"},
    {Command::PreviousJob, "previousJob", ImGuiMod_Shift | ImGuiKey_LeftArrow, "Shift+←"},
    {Command::Restart, "restart", ImGuiKey_Home, "Home"},
    {Command::End, "end", ImGuiKey_End, "End"},
    {Command::Over, "over", ImGuiKey_O, "O"},
    {Command::OverBack, "overBack", ImGuiMod_Shift | ImGuiKey_O, "Shift+O"},
    {Command::Out, "out", ImGuiKey_U, "U"},
    {Command::Continue, "continue", ImGuiKey_C, "C"},
    {Command::ContinueBack, "continueBack", ImGuiMod_Shift | ImGuiKey_C, "Shift+C"},
}};

// By the character, which lies on another key in each layout.
void takeSpeedKeys(double& speed) {
  for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
    const auto now = std::lower_bound(kSpeeds.begin(), kSpeeds.end() - 1, speed);
    if ((typed == '+' || typed == '=') && now + 1 != kSpeeds.end()) speed = *(now + 1);
    if (typed == '-' && now != kSpeeds.begin()) speed = *(now - 1);
  }
}

}  // namespace

std::span<const PlayerKey> playerKeys() {
  return kPlayerKeys;
}

const PlayerKey& keyOf(Command command) {
  return *std::find_if(kPlayerKeys.begin(), kPlayerKeys.end(),
                       [&](const PlayerKey& key) { return key.command == command; });
}

std::string labelOf(const Screen& screen, const PlayerKey& key) {
  return screen.say(text::concat("web.action.", key.name));
}

void takePlayerKeys(Screen& screen) {
  takeSpeedKeys(screen.settings.speed);
  for (const PlayerKey& key : kPlayerKeys) {
    const bool repeats = key.command != Command::Toggle;
    const bool isPressed = ImGui::IsKeyPressed(static_cast<ImGuiKey>(key.chord & ~ImGuiMod_Mask_), repeats);
    if (isPressed && ImGui::GetIO().KeyMods == (key.chord & ImGuiMod_Mask_))
      screen.session.command(key.command);
  }
  if (ImGui::IsKeyChordPressed(ImGuiKey_W)) screen.tutor.explainStep(screen.session.player().step());
  if (ImGui::IsKeyChordPressed(ImGuiKey_P)) screen.tutor.startPrediction();
}

}  // namespace loopscope::app
