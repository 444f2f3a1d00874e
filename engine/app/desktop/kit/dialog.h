// The one question that the window may be asking: a few choices, perhaps with a name or a file to go with
// them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/kit/widgets.h"

namespace loopscope::app {

struct Question {
  enum class Field : std::uint8_t { None, Name, Path };

  // An action that throws leaves the question open, with the reason.
  struct Choice {
    std::string label;
    std::function<void(const std::string& answer)> action;
  };

  std::string title;
  std::string text{};
  Field field = Field::None;
  std::string answer{};
  std::vector<Choice> choices{};  // Enter takes the first. Cancel is always there.
};

class Dialog {
 public:
  void ask(Question question);
  bool isOpen() const { return question_.has_value(); }
  void draw(Widgets& widgets);

 private:
  struct Entry {
    std::string name;
    bool isFolder = false;
  };

  void drawContent(Widgets& widgets, Rect& column);
  bool drawField(Widgets& widgets, Rect area);
  bool drawFolder(Widgets& widgets, Rect area);
  void list(const std::filesystem::path& folder);
  void choose(const Question::Choice& choice);

  std::optional<Question> question_;
  std::string error_;
  std::optional<std::filesystem::path> listed_;
  std::vector<Entry> entries_;
  bool wantsFocus_ = false;
};

}  // namespace loopscope::app
