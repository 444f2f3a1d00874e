#include "teach/lessons/prose.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.h"

namespace loopscope::teach {
namespace {

// Any other scheme, such as javascript:, could run code when it is clicked.
bool isSafeLink(std::string_view address) {
  if (address.starts_with("https://") || address.starts_with("http://")) return true;
  return address.substr(0, address.find_first_of("/?#")).find(':') == std::string_view::npos;
}

// Gathers md4c's callbacks. Nested lists and quotes come out flat.
class Builder {
 public:
  explicit Builder(std::string_view source) : source_(source) {}

  void enterBlock(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_UL) lists_.push_back({});
    if (type == MD_BLOCK_OL) lists_.push_back({true, static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start});
    if (type == MD_BLOCK_H) begin(BlockKind::Heading, static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
    if (type == MD_BLOCK_CODE) begin(BlockKind::Code, 0);
    if (type == MD_BLOCK_LI) {
      List& list = lists_.back();
      list.isNumbered ? begin(BlockKind::Numbered, list.next++) : begin(BlockKind::Bullet, 0);
    }
  }

  void leaveBlock(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
    begin(BlockKind::Paragraph, 0);
  }

  void enterSpan(MD_SPANTYPE type, const void* detail) {
    TextRun style = styles_.back();
    style.isCode = style.isCode || type == MD_SPAN_CODE;
    style.isStrong = style.isStrong || type == MD_SPAN_STRONG;
    style.isEmphasis = style.isEmphasis || type == MD_SPAN_EM;
    if (type == MD_SPAN_A) {
      const MD_ATTRIBUTE& href = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
      if (const std::string_view address(href.text, href.size); isSafeLink(address)) style.link = address;
    }
    styles_.push_back(std::move(style));
    startsRun_ = true;
  }

  void leaveSpan() {
    styles_.pop_back();
    startsRun_ = true;
  }

  void addText(MD_TEXTTYPE type, std::string_view piece) {
    if (block_.line == 0) block_.line = lineOf(piece.data());
    if (std::exchange(startsRun_, false) || block_.runs.empty()) block_.runs.push_back(styles_.back());
    std::string& run = block_.runs.back().text;
    if (type == MD_TEXT_NULLCHAR) return text::appendCodePoint(run, text::kReplacementCharacter);
    run += type == MD_TEXT_SOFTBR ? " " : piece;
  }

  Prose take() { return std::move(prose_); }

 private:
  struct List {
    bool isNumbered = false;
    unsigned next = 0;
  };

  void begin(BlockKind kind, unsigned number) {
    if (!block_.runs.empty()) {
      std::string& last = block_.runs.back().text;
      if (block_.kind == BlockKind::Code && last.ends_with('\n')) last.pop_back();
      prose_.push_back(std::move(block_));
    }
    block_ = {.kind = kind, .number = number, .line = 0, .runs = {}};
  }

  // md4c gives no positions, but most of its texts point into the source. 0 for those that do not.
  unsigned lineOf(const char* piece) {
    const char* counted = source_.data();
    if (std::less{}(piece, counted) || !std::less{}(piece, counted + source_.size())) return 0;
    line_ += static_cast<unsigned>(std::count(counted, piece, '\n'));
    source_.remove_prefix(static_cast<std::size_t>(piece - counted));
    return line_;
  }

  std::string_view source_;  // What lies past the lines counted so far.
  unsigned line_ = 1;
  Prose prose_;
  Block block_;
  std::vector<List> lists_;
  std::vector<TextRun> styles_ = std::vector<TextRun>(1);
  bool startsRun_ = false;
};

Builder& builderOf(void* userData) {
  return *static_cast<Builder*>(userData);
}

}  // namespace

std::string Block::text() const {
  std::string joined;
  for (const TextRun& run : runs) joined += run.text;
  return joined;
}

Prose parseMarkdown(std::string_view markdown) {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEURLAUTOLINKS;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
    builderOf(self).enterBlock(type, detail);
    return 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) {
    builderOf(self).leaveBlock(type);
    return 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
    builderOf(self).enterSpan(type, detail);
    return 0;
  };
  parser.leave_span = [](MD_SPANTYPE, void*, void* self) {
    builderOf(self).leaveSpan();
    return 0;
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* piece, MD_SIZE size, void* self) {
    builderOf(self).addText(type, {piece, size});
    return 0;
  };
  Builder builder(markdown);
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &builder);
  return builder.take();
}

}  // namespace loopscope::teach
