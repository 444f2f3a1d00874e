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

bool isSafeImage(std::string_view address) {
  if (address.starts_with("https://") || address.starts_with("data:image/")) return true;
  const bool namesAHost = address.starts_with("http://") || address.starts_with("//") ||
                          address.find('\\') != std::string_view::npos;
  return !namesAHost && isSafeLink(address);
}

std::string_view viewOf(const MD_ATTRIBUTE& attribute) {
  return {attribute.text, attribute.size};
}

// Gathers md4c's callbacks. Nested lists and quotes come out flat.
class Builder {
 public:
  explicit Builder(std::string_view source) : start_(source.data()), source_(source) {}

  void enterBlock(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_UL) lists_.push_back({});
    if (type == MD_BLOCK_OL) lists_.push_back({true, static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start});
    if (type == MD_BLOCK_H) begin(BlockKind::Heading, static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
    if (type == MD_BLOCK_CODE) {
      begin(BlockKind::Code, 0);
      block_.language = viewOf(static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang);
    }
    if (type == MD_BLOCK_LI) enterItem(*static_cast<const MD_BLOCK_LI_DETAIL*>(detail));
    if (type == MD_BLOCK_TR) begin(BlockKind::TableRow, 0);
    if (type == MD_BLOCK_TH) block_.kind = BlockKind::TableHead;
  }

  void leaveBlock(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) return leaveCell();
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
    styles_.front().cell = 0;
    begin(BlockKind::Paragraph, 0);
  }

  void enterSpan(MD_SPANTYPE type, const void* detail) {
    TextRun style = styles_.back();
    // A picture is one run, whatever its description holds, and even if it has none.
    if (!style.image.empty()) return styles_.push_back(std::move(style));
    style.isCode = style.isCode || type == MD_SPAN_CODE;
    style.isStrong = style.isStrong || type == MD_SPAN_STRONG;
    style.isEmphasis = style.isEmphasis || type == MD_SPAN_EM;
    if (type == MD_SPAN_A) {
      const std::string_view address = viewOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
      if (isSafeLink(address)) style.link = address;
    }
    if (type == MD_SPAN_IMG) {
      const std::string_view address = viewOf(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
      if (isSafeImage(address)) style.image = address;
      if (block_.line == 0) block_.line = lineOf(address.data());
    }
    startsRun_ = style.image.empty();
    if (!startsRun_) block_.runs.push_back(style);
    styles_.push_back(std::move(style));
  }

  void leaveSpan() {
    styles_.pop_back();
    startsRun_ = styles_.back().image.empty();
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

  void enterItem(const MD_BLOCK_LI_DETAIL& item) {
    List& list = lists_.back();
    list.isNumbered ? begin(BlockKind::Numbered, list.next++) : begin(BlockKind::Bullet, 0);
    block_.isInItem = lists_.size() > 1;
    if (item.is_task == 0) return;
    block_.isTicked = item.task_mark != ' ';
    block_.line = lineOf(start_ + item.task_mark_offset);
    block_.runs.push_back({.text = text::concat('[', item.task_mark, "] ")});
    startsRun_ = true;
  }

  void leaveCell() {
    TextRun& plain = styles_.front();
    if (block_.runs.empty() || block_.runs.back().cell != plain.cell) block_.runs.push_back(plain);
    ++plain.cell;
    startsRun_ = true;
  }

  void begin(BlockKind kind, unsigned number) {
    if (!block_.runs.empty()) {
      std::string& last = block_.runs.back().text;
      if (block_.kind == BlockKind::Code && last.ends_with('\n')) last.pop_back();
      // The blank lines at the top of a code block had no place to go by.
      const std::size_t blanks = last.find_first_not_of('\n');
      if (block_.kind == BlockKind::Code && blanks < block_.line)
        block_.line -= static_cast<unsigned>(blanks);
      prose_.push_back(std::move(block_));
    }
    block_ = {.kind = kind, .number = number, .isInItem = !lists_.empty()};
  }

  // md4c gives no positions, but most of its texts point into the source. 0 for those that do not.
  unsigned lineOf(const char* piece) {
    const char* counted = source_.data();
    if (std::less{}(piece, counted) || !std::less{}(piece, counted + source_.size())) return 0;
    line_ += static_cast<unsigned>(std::count(counted, piece, '\n'));
    source_.remove_prefix(static_cast<std::size_t>(piece - counted));
    return line_;
  }

  const char* start_;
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
  parser.flags = MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEURLAUTOLINKS | MD_FLAG_TABLES | MD_FLAG_TASKLISTS;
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
