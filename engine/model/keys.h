// What a learner can do with one key or one button, and the keys. Tips and the list of keys come from here.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace loopscope::model {

// In the order of the list of keys. A label's key is "web.action.NAME". @scripts
enum class Action : std::uint8_t {
  Toggle,
  Forward,
  Back,
  NextJob,
  PreviousJob,
  Restart,
  End,
  Over,
  OverBack,
  Out,
  Continue,
  ContinueBack,
  Faster,
  Slower,
  Why,
  Predict,
  Memory,
};

// "Space", "Shift+→", "O"
std::string_view keysOf(Action action);

// `key` is as KeyboardEvent.key names it: " ", "ArrowRight", "o". Keys with Ctrl or Alt are not for the
// player.
std::optional<Action> actionOfKey(std::string_view key, bool isShifted);

}  // namespace loopscope::model
