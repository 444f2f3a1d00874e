#include "teach/lessons/check_messages.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <string_view>

#include "base/text.h"

namespace loopscope::teach {
namespace {

std::set<std::string_view> gapsOf(std::string_view message) {
  const auto isOfName = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
  std::set<std::string_view> gaps;
  for (auto open = message.find('{'); open != std::string_view::npos; open = message.find('{', open + 1)) {
    const std::size_t close = message.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string_view name = message.substr(open + 1, close - open - 1);
    if (!name.empty() && std::ranges::all_of(name, isOfName)) gaps.insert(name);
  }
  return gaps;
}

std::string mistakeIn(const std::vector<std::string_view>& pair) {
  if (pair.size() != 2)
    return "A message is two lines, the original and its translation, and then a blank one.";
  if (gapsOf(pair[0]) != gapsOf(pair[1])) return "A message and its translation must have the same {gaps}.";
  return {};
}

}  // namespace

std::vector<CheckMessage> readCheckMessages(const Prose& section, std::vector<FileError>& mistakes) {
  std::vector<CheckMessage> messages;
  for (const Block& block : section) {
    if (block.language != "messages") continue;
    const std::string content = block.text() + '\n';
    std::vector<std::string_view> pair;
    unsigned line = block.line;
    for (const std::string_view written : text::split(content, '\n')) {
      if (const std::string_view words = text::trim(written); !words.empty()) {
        pair.push_back(words);
      } else if (!pair.empty()) {
        if (std::string mistake = mistakeIn(pair); mistake.empty()) {
          messages.push_back({std::string(pair[0]), std::string(pair[1])});
        } else {
          mistakes.push_back({std::move(mistake), line - static_cast<unsigned>(pair.size())});
        }
        pair.clear();
      }
      ++line;
    }
  }
  return messages;
}

}  // namespace loopscope::teach
