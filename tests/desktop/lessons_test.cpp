#include <doctest/doctest.h>

#include "app/desktop/workspace/workspace.h"

namespace loopscope::app {
namespace {

TEST_CASE("a lesson opens by its address, with its files, wherever its folder is") {
  for (const char* name : {"worker-has-no-dom", "worker-has-no-dom.js", "workers/worker-has-no-dom.js"}) {
    const Workspace workspace = Workspace::fromLesson(name);
    const Program program = workspace.program();
    CHECK(program.name == "worker-has-no-dom.js");
    CHECK_FALSE(program.html.empty());
    CHECK(program.files.contains("worker.js"));
    CHECK(workspace.lesson().has_value());
  }
  CHECK_THROWS(Workspace::fromLesson("workers"));
}

}  // namespace
}  // namespace loopscope::app
