// What stands under the editor when a run is slow, was stopped, or could not do what the program asks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/session.h"

namespace loopscope::model {

// A button of the banner. Its label's key is "app.offer.NAME". @scripts
enum class Offer : std::uint8_t { RunFurther, SwitchToNode, SwitchToBrowser, Stop, RunAgain };

// @scripts
enum class BannerTone : std::uint8_t { Progress, Caution, Error };

struct Banner {
  std::string text;
  BannerTone tone = BannerTone::Caution;
  std::string place;  // "line 3", with the file's name unless it is the main one. See Session::showOutcome.
  std::vector<Offer> offers;
};

std::optional<Banner> bannerOf(const Session& session, const teach::Catalogue& words, bool isReadOnly);
std::string labelOf(Offer offer, const teach::Catalogue& words);
void accept(Offer offer, Session& session);

}  // namespace loopscope::model
