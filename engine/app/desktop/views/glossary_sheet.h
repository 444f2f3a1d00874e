// The glossary, over the window, and the bold terms of a lesson that lead to it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/desktop/kit/text_block.h"
#include "teach/glossary/glossary.h"

namespace loopscope::app {

struct Screen;

class GlossarySheet {
 public:
  // Call it before the rest, and whenever the language may have changed.
  void speak(const teach::Catalogue& words);
  const teach::Glossary& glossary() const { return *glossary_; }

  void open(const teach::Term* term = nullptr);
  bool isOpen() const { return isOpen_; }
  const std::string& shownTerm() const { return shown_; }

  void draw(Screen& screen);

 private:
  void drawContent(Screen& screen, Rect& column);
  void drawList(Screen& screen, Rect& column);
  void drawMeaning(Screen& screen, Rect& column, const teach::Term& term);

  const teach::Catalogue* words_ = nullptr;
  std::optional<teach::Glossary> glossary_;
  std::string query_;
  std::string shown_;  // The id of the one term that is unfolded.
  bool isOpen_ = false;
  bool wantsFocus_ = false;
  bool wantsScroll_ = false;
};

// Adds the glossary's terms to what a lesson's text can lead to.
class TermLinks final : public Links {
 public:
  TermLinks(Links& others, GlossarySheet& sheet) : others_(&others), sheet_(&sheet) {}

  // With each bold term that the glossary knows as a link.
  teach::Prose linked(teach::Prose prose) const;

  const Picture* pictureAt(const std::string& address) override { return others_->pictureAt(address); }
  bool canFollow(const std::string& address) const override;
  void follow(const std::string& address) override;

 private:
  const teach::Term* termAt(std::string_view address) const;

  Links* others_;
  GlossarySheet* sheet_;
};

}  // namespace loopscope::app
