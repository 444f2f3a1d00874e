// The player's keys, which are those of the page. The buttons' tips and the list of keys come from here too.
#pragma once

#include <span>
#include <string>

#include "app/desktop/views/screen.h"

namespace loopscope::app {

struct PlayerKey {
  model::Command command;
  const char* name;  // Its label's key is "web.action.NAME".
  int chord;         // An ImGuiKeyChord.
  const char* keys;
};

std::span<const PlayerKey> playerKeys();
const PlayerKey& keyOf(model::Command command);
std::string labelOf(const Screen& screen, const PlayerKey& key);

void takePlayerKeys(Screen& screen);

}  // namespace loopscope::app
