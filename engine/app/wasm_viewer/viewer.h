// One <loop-scope>: the application, the picture of it, and its way to the engine's workers.
#pragma once

#include <string>

#include "app/wasm_viewer/worker_engine.h"
#include "model/application.h"
#include "ui/stage.h"
#include "ui/text_view/text_view.h"

struct Viewer {
  loopscope::app::WorkerEngine engine;
  loopscope::model::Application application{engine};
  loopscope::ui::Stage stage{application.player()};
  loopscope::ui::TextView textView{application.player()};
  unsigned runOfTextView = 0;
  float elapsedMs = 0;  // Since it was last drawn.
  bool isReadOnly = false;
};

namespace loopscope::app {

// Keeps the text until the next reply, for JavaScript to read.
const char* reply(std::string text);

}  // namespace loopscope::app
