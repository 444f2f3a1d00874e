// What stands under the editor when a run is slow, was stopped, or could not do what the program asks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/session.h"

namespace loopscope::model {

// A button of the banner. Its label's key is "app.remedy.NAME". @scripts
enum class Remedy : std::uint8_t { RunFurther, SwitchToNode, SwitchToBrowser, Stop, RunAgain };

// @scripts
enum class BannerTone : std::uint8_t { Progress, Caution, Error };

struct Banner {
  std::string text;
  BannerTone tone = BannerTone::Caution;
  // "line 3", with the file's name unless it is the main one. It leads to Session::showOutcome.
  std::string lineLabel;
  std::vector<Remedy> remedies;
};

// What the banner of a slow run adds. It changes many times a second, so it is kept apart from the buttons.
struct ProgressNote {
  std::string text;
  double share = 0;  // Of the work limit: 0 to 1.
};

// Empty unless the run is slow.
std::optional<ProgressNote> progressOf(const Session& session, const teach::Catalogue& words);
std::optional<Banner> bannerOf(const Session& session, const teach::Catalogue& words, bool isReadOnly);
std::string labelOf(Remedy remedy, const teach::Catalogue& words);
void accept(Remedy remedy, Session& session);

}  // namespace loopscope::model
