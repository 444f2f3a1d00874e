// Buttons, tabs, menus and scrolling areas: ImGui's behaviour, in the look of the stage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/kit/icons.h"
#include "ui/options.h"

struct ImFont;

namespace loopscope::app {

using ui::Rect;

enum class Tone : std::uint8_t { Quiet, Outlined, Chosen, Primary };

struct Button {
  std::string label{};
  std::optional<ui::Icon> icon{};
  std::string tip{};
  Tone tone = Tone::Quiet;
  bool isDisabled = false;
  bool opensMenu = false;
};

// A button with what it does.
struct Offer {
  std::string id;
  Button look;
  std::function<void()> action;
};

// One part of a switch.
struct Segment {
  std::string id;
  std::string label;
  bool isOn = false;
};

struct Touch {
  bool isClicked = false;
  bool isHovered = false;
  bool isHeld = false;
};

inline constexpr float kButtonHeight = 34;
inline constexpr float kTabsHeight = 38;
inline constexpr float kGap = 10;

// An id names a widget within its window or menu.
class Widgets {
 public:
  Widgets(ui::Graphics& graphics, const ui::Options& options);

  void beginFrame();

  // For an action that replaces what is being drawn, such as the lesson. It waits for endFrame().
  void afterFrame(std::function<void()> action) { waiting_.push_back(std::move(action)); }
  void endFrame();

  // Gives the next widget the keyboard. Its ring shows unless the learner is using the pointer.
  void focusNext() const;

  // For the ImGui window that is current.
  ui::Canvas canvas() const { return {*graphics_, theme()}; }
  const ui::Theme& theme() const { return options_->theme(); }
  const teach::Catalogue& words() const { return *options_->words; }
  std::string say(std::string_view key, teach::Arguments arguments = {}) const {
    return words().text(key, arguments);
  }
  ImFont* codeFont() const { return codeFont_; }

  // The start of a row is its right end in a right-to-left language.
  bool isMirrored() const { return words().isRightToLeft(); }
  ui::Align start() const { return isMirrored() ? ui::Align::Right : ui::Align::Left; }
  ui::Align end() const { return isMirrored() ? ui::Align::Left : ui::Align::Right; }
  Rect cutStart(Rect& row, float width) const {
    return isMirrored() ? row.cutRight(width) : row.cutLeft(width);
  }
  Rect cutEnd(Rect& row, float width) const {
    return isMirrored() ? row.cutLeft(width) : row.cutRight(width);
  }

  // An area that can be clicked, or reached with Tab. The caller draws it.
  Touch touch(const std::string& id, Rect area, std::string_view tip = {});
  Rect placeOf(std::string_view id) const;  // In the latest frame. Empty if it was not there.

  float widthOf(const Button& button) const;
  bool button(const std::string& id, Rect area, const Button& button);
  bool buttonAtStart(const std::string& id, Rect& row, const Button& button);
  bool buttonAtEnd(const std::string& id, Rect& row, const Button& button);

  // Low buttons, on as many rows of the column as they need. Their actions wait for the end of the frame.
  void offer(Rect& column, std::span<const Offer> offers);

  // A switch of equal parts. Returns the one that was clicked.
  std::optional<std::size_t> segments(Rect track, std::span<const Segment> parts, std::string_view tip = {});

  // Lines of code. Escape and Tab leave it. Returns whether the text has changed.
  bool textArea(const std::string& id, Rect area, std::string& text);

  // One line of text. Returns whether Enter was pressed in it.
  bool textField(const std::string& id, Rect area, std::string_view hint, std::string& text);

  float widthOfTab(std::string_view label) const;
  bool tab(const std::string& id, Rect area, std::string_view label, bool isSelected);

  void panel(Rect area) const;

  // `content` cuts what it needs off the top of an endless column.
  using Content = std::function<void(Rect& column)>;
  // Returns the content's height. A widget that is wider than the column scrolls sideways.
  float scroll(const char* id, Rect area, const Content& content) const;

  // Opens at the widget `id` when `opens` is true.
  void menu(const std::string& id, bool opens, float width, const Content& content);
  bool menuItem(const std::string& id, Rect& column, std::string_view label, std::string_view hint = {},
                bool isChecked = false);
  void menuHeading(Rect& column, std::string_view label) const;

  // The current ImGui window as a sheet that floats over the rest, as tall as its content.
  void sheet(float padding, const Content& content) const;

  void tooltip(Rect anchor, std::string_view text) const;

 private:
  ui::Graphics* graphics_;
  const ui::Options* options_;
  ImFont* codeFont_;
  std::map<std::string, Rect, std::less<>> places_;
  std::vector<std::function<void()>> waiting_;
  bool usesKeyboard_ = false;
};

}  // namespace loopscope::app
