// The addresses in a lesson's text, and the files that they stand for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/lessons/lesson.h"

namespace loopscope::tutor {

// A link or a picture that names no host.
struct Reference {
  std::string address;  // As it is written.
  unsigned line = 0;
  bool isPicture = false;

  bool operator==(const Reference&) const = default;
};

// Not another host, or a place in the same page.
bool namesAFile(std::string_view address);

// Those that a learner can see, so none of a check's.
std::vector<Reference> referencesIn(const teach::Lesson& lesson);
std::vector<Reference> referencesIn(const teach::Course& course, std::string_view source);

// "a%20b.png?v=2#top" is the file "a b.png", and that file's address is "a%20b.png".
std::string pathOfAddress(std::string_view address);
std::string addressOfPath(std::string_view path);

// The line of the first link to `address` from line `first` on, or else `first`.
unsigned lineOfLink(std::string_view source, std::string_view address, unsigned first = 1);

}  // namespace loopscope::tutor
