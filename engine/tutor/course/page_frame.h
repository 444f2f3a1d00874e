// What all the plain pages of a course share: their paths, their head, and the links to their other
// languages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/words/catalogue.h"

namespace loopscope::tutor {

inline constexpr std::string_view kContentsStem = "lessons";

// "read/timer.fa.html", from "read/timer". The original's language is empty.
std::string pathOfPage(std::string_view stem, std::string_view language);

struct PageFrame {
  std::string stem;
  const teach::Catalogue& words;  // In the language of the page's text.
  std::string originalLanguage;
  std::vector<std::string> translations;  // The languages that this page has besides the original's.
  std::string title;
  std::string description;
  bool isByModel = false;

  // The address, on this page, of a file of the site.
  std::string addressOf(std::string_view path) const;

  // The application in this page's language, at a place such as "#lesson=timer".
  std::string liveAddress(std::string_view place) const;

  std::string heading(std::string_view key) const;

  // The whole document. Both parts are HTML.
  std::string around(std::string_view wayBack, std::string_view main) const;
};

std::string linkMarkup(std::string_view address, std::string_view plainText,
                       std::string_view attributes = {});

}  // namespace loopscope::tutor
