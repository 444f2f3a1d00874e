// What the viewer's exported functions share.
#pragma once

#include <string>

#include "ui/stage.h"

struct Viewer {
  loopscope::model::Player player;
  loopscope::ui::Stage stage{player};
  float elapsedMs = 0;  // Since it was last drawn.
};

// Keeps the text until the next reply, for JavaScript to read.
const char* reply(std::string text);
