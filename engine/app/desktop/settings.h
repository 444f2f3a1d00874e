// How the window looks and plays, as opposed to what it runs. They are kept from one start to the next.
#pragma once

#include <string>
#include <string_view>

namespace loopscope::app {

struct Settings {
  std::string language = "en";
  double speed = 1;
  bool isDark = false;
  bool isProjector = false;
  bool reducedMotion = false;
  std::string arrangement{};  // Of the stage's panels, as the stage writes it.

  // Where the learner has dragged the dividers, as shares of the room. Each is 0 while it fits the program.
  double codeShare = 0;
  double lessonShare = 0;
  double drawerShare = 0;

  bool hasStartedBefore = false;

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
