// The menu of the built-in course: its parts, chapters and lessons, and the search among them.
#pragma once

#include <optional>
#include <string>

#include "app/desktop/views/screen.h"
#include "tutor/search/search.h"

namespace loopscope::app {

class LessonMenu {
 public:
  // It hangs from the widget "lessons".
  void draw(Screen& screen, bool opens);

 private:
  void drawContent(Screen& screen, Rect& column);
  void find(const std::string& language);
  void drawHits(Screen& screen, Rect& column) const;

  std::string query_;
  std::string answered_;  // The query that `found_` is of.
  tutor::SearchResult found_;
  std::optional<tutor::LessonSearch> search_;  // From the first search on.
  std::string searchLanguage_;
  int framesOpen_ = 0;
};

}  // namespace loopscope::app
