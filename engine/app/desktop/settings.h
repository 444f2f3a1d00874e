// How the window looks and plays, as opposed to what it runs. They are kept from one start to the next.
#pragma once

#include <string>
#include <string_view>

namespace loopscope::app {

// Where the learner has dragged the dividers, as shares of the room. Each is 0 while it fits the program.
struct PaneShares {
  double codeWidth = 0;
  double lessonWidth = 0;
  double lessonHeight = 0;
  double drawerHeight = 0;

  bool operator==(const PaneShares&) const = default;
};

struct Settings {
  std::string language = "en";
  double speed = 1;
  bool isDark = false;
  bool isProjector = false;
  bool reducedMotion = false;
  bool showsMemory = false;
  std::string arrangement{};  // Of the stage's panels, as the stage writes it.
  PaneShares shares{};
  bool hasSeenWelcome = false;

  bool operator==(const Settings&) const = default;
};

// What the text lacks or gets wrong stays as it is in `defaults`.
Settings settingsFromJson(std::string_view json, Settings defaults = {});
std::string toJson(const Settings& settings);

// `stored`, with whatever differs between `before` and `after`. Another window may have changed the rest.
Settings withChanges(Settings stored, const Settings& before, const Settings& after);

// From and to the user's own folder for such things. Neither fails: settings are only a convenience.
Settings loadSettings();
void storeSettings(const Settings& settings);

}  // namespace loopscope::app
