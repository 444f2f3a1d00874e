#include "app/desktop/workspace/document.h"

#include <algorithm>
#include <utility>

#include "app/files/program_files.h"

namespace loopscope::app {
namespace {

constexpr std::size_t kMostUndoSteps = 200;

std::string withPlainLineEnds(std::string_view stored) {
  std::string plain;
  for (std::size_t i = 0; i < stored.size(); ++i) {
    if (stored[i] != '\r') {
      plain += stored[i];
    } else if (stored.substr(i, 2) != "\r\n") {
      plain += '\n';
    }
  }
  return plain;
}

std::uint32_t lineAt(std::string_view text, std::size_t offset) {
  return static_cast<std::uint32_t>(std::count(text.begin(), text.begin() + offset, '\n')) + 1;
}

}  // namespace

Document::Document(Role role, std::string name, std::string_view stored)
    : role_(role), name_(std::move(name)), text_(decode(stored)), saved_(text_) {}

// Any other file may be data, whose mark the program can read.
std::string Document::decode(std::string_view stored) {
  hasByteOrderMark_ = (role_ == Role::Script || role_ == Role::Markup) && stored.starts_with(kByteOrderMark);
  usesCrlf_ = stored.find("\r\n") != std::string_view::npos;
  return withPlainLineEnds(stored.substr(hasByteOrderMark_ ? kByteOrderMark.size() : 0));
}

std::string Document::fileInTrace() const {
  return role_ == Role::Markup ? std::string(kMarkupFile) : name_;
}

void Document::edit(std::string text, bool joinsLast) {
  if (text == text_) return;
  if (!joinsLast || past_.empty()) past_.push_back(text_);
  if (past_.size() > kMostUndoSteps) past_.erase(past_.begin());
  future_.clear();
  replaceText(std::move(text));
}

// Returns the end of the part that is new.
std::size_t Document::replaceText(std::string text) {
  const auto [oldFirst, newFirst] = std::mismatch(text_.begin(), text_.end(), text.begin(), text.end());
  const auto [oldLast, newLast] = std::mismatch(text_.rbegin(), std::make_reverse_iterator(oldFirst),
                                                text.rbegin(), std::make_reverse_iterator(newFirst));
  const auto begin = static_cast<std::size_t>(oldFirst - text_.begin());
  const auto newEnd = static_cast<std::size_t>(text.rend() - newLast);
  const std::uint32_t firstLine = lineAt(text_, begin);
  const std::uint32_t oldLastLine = lineAt(text_, static_cast<std::size_t>(text_.rend() - oldLast));
  const std::uint32_t newLastLine = lineAt(text, newEnd);
  const bool startsLine = begin == 0 || text_[begin - 1] == '\n';

  std::set<std::uint32_t> moved;
  for (const std::uint32_t line : breakpoints_) {
    if (line >= oldLastLine && (line > firstLine || startsLine)) {
      moved.insert(line - oldLastLine + newLastLine);
    } else if (line < firstLine || (line == firstLine && !startsLine)) {
      moved.insert(line);
    }
  }
  breakpoints_ = std::move(moved);
  text_ = std::move(text);
  return newEnd;
}

std::optional<std::size_t> Document::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
  if (from.empty()) return std::nullopt;
  to.push_back(text_);
  const std::size_t place = replaceText(std::move(from.back()));
  from.pop_back();
  return place;
}

void Document::noteStored(std::string_view stored) {
  std::string plain = decode(stored);
  if (plain == saved_) return;
  const bool losesEdits = isEdited() && plain != text_;
  saved_ = plain;
  conflict_ = std::move(plain);
  if (!losesEdits) resolveConflict(true);
}

void Document::resolveConflict(bool takesStored) {
  if (conflict_ && takesStored) edit(*conflict_);
  conflict_.reset();
}

void Document::save(const std::filesystem::path& file) {
  std::string stored(hasByteOrderMark_ ? kByteOrderMark : "");
  for (const char character : text_) {
    if (character == '\n' && usesCrlf_) stored += '\r';
    stored += character;
  }
  writeText(file, stored);
  saved_ = text_;
  conflict_.reset();
}

void Document::toggleBreakpoint(std::uint32_t line) {
  if (breakpoints_.erase(line) == 0) breakpoints_.insert(line);
}

}  // namespace loopscope::app
