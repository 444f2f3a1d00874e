// What the readers of lessons and courses have in common: a version, a title, and blocks below it.
#pragma once

#include <string>
#include <string_view>

#include "teach/lessons/lesson.h"

namespace loopscope::teach {

inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

// The comments above the title: the format's version, and a translation's stamp.
inline constexpr std::string_view kVersionStart = "<!-- loopscope";
inline constexpr std::string_view kStampStart = "<!-- translated";
inline constexpr std::string_view kCommentEnd = "-->";

struct Document {
  std::string title;
  Prose blocks;
  FileError error;
  unsigned version = 1;
  std::string_view language = "en";
};

// `kind` is "lesson" or "course". From the version `partsSince` on, if any, more "#" headings may follow.
Document readDocument(std::string_view source, std::string_view kind, unsigned newest,
                      unsigned partsSince = 0);

inline bool isHeading(const Block& block, unsigned level) {
  return block.kind == BlockKind::Heading && block.number == level;
}

// For headings. Both move `text` past what they have read.
bool takeStart(std::string_view& text, std::string_view start);
unsigned takeNumber(std::string_view& text);  // 0 if there is none, or it is too large.

}  // namespace loopscope::teach
