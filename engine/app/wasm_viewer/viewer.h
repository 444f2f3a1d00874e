// One <loop-scope>: the application, the picture of it, and its way to the engine's workers.
#pragma once

#include <string>

#include "app/wasm_viewer/worker_engine.h"
#include "model/application.h"
#include "ui/stage.h"

struct Viewer {
  loopscope::app::WorkerEngine engine;
  loopscope::model::Application application{engine};
  loopscope::ui::Stage stage{application.player()};
  float elapsedMs = 0;  // Since it was last drawn.
  bool isReadOnly = false;
};

namespace loopscope::app {

// Keeps the text until the next reply, for JavaScript to read.
const char* reply(std::string text);

}  // namespace loopscope::app
