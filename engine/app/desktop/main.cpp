// loopscope-desktop.
#include <cstdio>
#include <exception>
#include <utility>

#include "app/desktop/arguments.h"
#include "app/desktop/window.h"

using namespace loopscope::app;

namespace {

constexpr int kExitRefused = 2;

void run(const Launch& launch) {
  Workspace workspace = firstWorkspace(launch);
  Window window(launch.width, launch.height, launch.settings);
  Screen& screen = window.screen();
  screen.settings.hasSeenWelcome |= workspace.isWelcome();
  screen.files.open(std::move(workspace), launch.step, launch.host);
  if (!launch.picture.empty()) {
    window.settle();
    return window.savePicture(launch.picture);
  }
  while (!screen.commands.hasQuit()) window.turn();
  if (screen.settings != launch.settings)
    storeSettings(withChanges(loadSettings(), launch.settings, screen.settings));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (const std::optional<Launch> launch = parseLaunch(argc, argv, loadSettings())) run(*launch);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "loopscope-desktop: %s\n", error.what());
    return kExitRefused;
  }
}
