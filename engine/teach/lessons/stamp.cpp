#include "teach/lessons/stamp.h"

#include <cstdint>

#include "base/text.h"
#include "teach/lessons/document.h"

namespace loopscope::teach {
namespace {

constexpr std::string_view kFingerprintDigits = "0123456789abcdef";
constexpr std::size_t kFingerprintLength = 8;

std::string_view withoutByteOrderMark(std::string_view source) {
  takeStart(source, kUtf8Mark);
  return source;
}

// The comment that starts so, among those above the title. It points into `source`.
std::optional<std::string_view> findLeadingComment(std::string_view source, std::string_view start) {
  std::string_view rest = text::trim(withoutByteOrderMark(source));
  while (rest.starts_with("<!--")) {
    const std::size_t end = rest.find(kCommentEnd);
    if (end == std::string_view::npos) break;
    const std::string_view comment = rest.substr(0, end + kCommentEnd.size());
    if (comment.starts_with(start)) return comment;
    rest = text::trim(rest.substr(comment.size()));
  }
  return std::nullopt;
}

std::size_t offsetIn(std::string_view whole, std::string_view part) {
  return static_cast<std::size_t>(part.data() - whole.data());
}

}  // namespace

// FNV-1a. It only has to differ after an edit.
std::string fingerprintOf(std::string_view original) {
  std::uint32_t hash = 0x811C9DC5;
  char previous = 0;
  for (const char byte : withoutByteOrderMark(original)) {
    if (byte != '\n' || previous != '\r')
      hash = (hash ^ static_cast<unsigned char>(byte == '\r' ? '\n' : byte)) * 0x01000193;
    previous = byte;
  }
  std::string digits;
  for (; digits.size() < kFingerprintLength; hash <<= 4U) digits += kFingerprintDigits[hash >> 28U];
  return digits;
}

std::optional<Stamp> readStamp(std::string_view translation) {
  const std::optional<std::string_view> comment = findLeadingComment(translation, kStampStart);
  if (!comment) return std::nullopt;
  const std::size_t line = text::split(translation.substr(0, offsetIn(translation, *comment)), '\n').size();
  Stamp stamp{.line = static_cast<unsigned>(line)};
  std::string_view rest = comment->substr(kStampStart.size());
  if (!takeStart(rest, " from ")) return stamp;
  const std::string_view digits = rest.substr(0, rest.find_first_not_of(kFingerprintDigits));
  rest.remove_prefix(digits.size());
  stamp.isByModel = takeStart(rest, " by a model");
  if (digits.size() == kFingerprintLength && text::trim(rest) == kCommentEnd) stamp.fingerprint = digits;
  return stamp;
}

std::string withStamp(std::string_view translation, std::string_view fingerprint) {
  const bool isByModel = readStamp(translation).value_or(Stamp()).isByModel;
  const std::string comment =
      text::concat(kStampStart, " from ", fingerprint, isByModel ? " by a model " : " ", kCommentEnd);
  std::string stamped(translation);
  if (const auto old = findLeadingComment(translation, kStampStart))
    return stamped.replace(offsetIn(translation, *old), old->size(), comment);

  const char* const lineEnd = translation.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  if (const auto version = findLeadingComment(translation, kVersionStart))
    return stamped.insert(offsetIn(translation, *version) + version->size(), lineEnd + comment);
  return stamped.insert(offsetIn(translation, withoutByteOrderMark(translation)), comment + lineEnd);
}

}  // namespace loopscope::teach
