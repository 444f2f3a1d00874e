#include "model/keys.h"

#include <string>

#include "base/enums.h"

namespace loopscope::model {
namespace {

std::string capOf(std::string_view key) {
  if (key == " ") return "Space";
  if (key == "ArrowRight") return "→";
  if (key == "ArrowLeft") return "←";
  if (key == "=") return "+";  // The same key without Shift, in many layouts.
  if (key.size() == 1 && key[0] >= 'a' && key[0] <= 'z') return {static_cast<char>(key[0] - 'a' + 'A')};
  return std::string(key);
}

}  // namespace

std::string_view keysOf(Action action) {
  switch (action) {
    case Action::Toggle: return "Space";
    case Action::Forward: return "→";
    case Action::Back: return "←";
    case Action::NextJob: return "Shift+→";
    case Action::PreviousJob: return "Shift+←";
    case Action::Restart: return "Home";
    case Action::End: return "End";
    case Action::Over: return "O";
    case Action::OverBack: return "Shift+O";
    case Action::Out: return "U";
    case Action::Continue: return "C";
    case Action::ContinueBack: return "Shift+C";
    case Action::Faster: return "+";
    case Action::Slower: return "-";
    case Action::Why: return "W";
    case Action::Predict: return "P";
    case Action::Memory: return "M";
  }
  return {};
}

std::optional<Action> actionOfKey(std::string_view key, bool isShifted) {
  const std::string cap = capOf(key);
  const std::string chord = isShifted && cap != "+" ? "Shift+" + cap : cap;
  for (const Action action : enums::kAll<Action>) {
    if (keysOf(action) == chord) return action;
  }
  return std::nullopt;
}

}  // namespace loopscope::model
