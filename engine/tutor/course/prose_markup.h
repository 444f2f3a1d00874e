// A lesson's text as HTML, in which all of the author's words stay text.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "teach/lessons/prose.h"

namespace loopscope::tutor {

// Gives the address that a link or a picture has on the page. With an empty one, only its words show.
using Relink = std::function<std::string(const std::string& address)>;

std::string proseMarkup(const teach::Prose& prose, const Relink& relink);

// The blocks' words alone, to go inside an element of the caller's.
std::string wordsMarkup(const teach::Prose& prose, const Relink& relink);

// Left to right, with an element for each line.
std::string listingMarkup(std::string_view code);

// Text that stays text between the double quotes of an attribute.
std::string asAttribute(std::string_view plain);

}  // namespace loopscope::tutor
