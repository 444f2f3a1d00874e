// One catalogue for each language, which lasts as long as the process.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "teach/words/catalogue.h"

namespace loopscope::model {

// So the engine may go on using a language after another is chosen, and texts that are added later reach all
// who already point here.
inline teach::Catalogue& catalogueOf(std::string_view language) {
  static std::map<std::string, teach::Catalogue> catalogues;
  return catalogues.try_emplace(std::string(language), language).first->second;
}

}  // namespace loopscope::model
