#include "tutor/checks/messages.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"

namespace loopscope::tutor {
namespace {

constexpr std::string_view kCheckCall = "check.that(";
constexpr std::string_view kUnknownValue = "{…}";

// Reads just enough JavaScript to tell a call's arguments apart: its quotes and its brackets.
class CallReader {
 public:
  explicit CallReader(std::string_view arguments) : rest_(arguments) {}

  // The texts in the second argument, of which a condition may choose one.
  std::vector<std::string> readMessages() {
    readUpTo(",)");
    return readUpTo(")");
  }

 private:
  char take() {
    const char next = rest_.front();
    rest_.remove_prefix(1);
    return next;
  }

  // Gives the texts that stand outside all brackets.
  std::vector<std::string> readUpTo(std::string_view ends) {
    std::vector<std::string> texts;
    for (int depth = 0; !rest_.empty();) {
      const char next = take();
      if (depth == 0 && ends.find(next) != std::string_view::npos) break;
      if (next == '(' || next == '[' || next == '{') ++depth;
      if (next == ')' || next == ']' || next == '}') --depth;
      if (next != '\'' && next != '"' && next != '`') continue;
      std::string quoted = readQuoted(next);
      if (depth == 0) texts.push_back(std::move(quoted));
    }
    return texts;
  }

  std::string readQuoted(char quote) {
    constexpr int kDeepestTemplate = 8;
    std::string quoted;
    while (!rest_.empty()) {
      const char next = take();
      if (next == quote) break;
      if (quote == '`' && next == '$' && rest_.starts_with('{') && templates_ < kDeepestTemplate) {
        take();
        ++templates_;
        readUpTo("}");
        --templates_;
        quoted += kUnknownValue;
      } else {
        quoted += next == '\\' && !rest_.empty() ? take() : next;
      }
    }
    return quoted;
  }

  std::string_view rest_;
  int templates_ = 0;  // How many it is inside of.
};

void addMessagesIn(const teach::Prose& blocks, std::vector<std::string>& messages) {
  for (const teach::Block& block : blocks) {
    if (block.kind != teach::BlockKind::Code) continue;
    const std::string code = block.text();
    for (auto at = code.find(kCheckCall); at != std::string::npos; at = code.find(kCheckCall, at + 1)) {
      for (std::string& message :
           CallReader(std::string_view(code).substr(at + kCheckCall.size())).readMessages()) {
        // A single word is rather a value that a condition compares.
        const bool isSentence = message.find(' ') != std::string::npos;
        if (isSentence && std::ranges::count(messages, message) == 0) messages.push_back(std::move(message));
      }
    }
  }
}

teach::Phrasebook ownPhrasesOf(const teach::Lesson& lesson, bool isRightToLeft) {
  teach::Phrasebook phrases(isRightToLeft);
  for (const teach::CheckMessage& message : lesson.messages)
    phrases.add(message.original, message.translation);
  return phrases;
}

}  // namespace

teach::Phrasebook phrasebookOf(const teach::Lesson& lesson, const teach::Catalogue& words) {
  teach::Phrasebook phrases = ownPhrasesOf(lesson, words.isRightToLeft());
  if (lesson.messages.empty()) return phrases;
  for (const char* key : {"check.watch.pending", "check.watch.fulfilled", "check.watch.rejected"})
    phrases.add(teach::Catalogue::english().text(key), words.text(key));
  return phrases;
}

std::vector<teach::FileError> findMissingMessages(const teach::Lesson& translated) {
  std::vector<std::string> messages;
  addMessagesIn(translated.checkSetup, messages);
  for (const teach::CheckText& check : translated.checks) addMessagesIn(check.blocks, messages);
  const teach::Phrasebook phrases = ownPhrasesOf(translated, false);
  std::vector<teach::FileError> missing;
  for (const std::string& message : messages) {
    if (!phrases.find(message))
      missing.push_back({text::concat("The messages under \"## Checks\" lack this one: ", message)});
  }
  return missing;
}

}  // namespace loopscope::tutor
