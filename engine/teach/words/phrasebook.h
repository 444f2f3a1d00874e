// Translates English that is already written: a refusal, a mistake in a file, a check's message.
//
// A phrase is English with {gaps}, and its translation with the same gaps in any order:
//
//   add("The digest \"{name}\"", "摘要演算法「{name}」");
//   add("{what} is not supported.", "不支援 {what}。");
//   translate("The digest \"md4\" is not supported.")  // 不支援摘要演算法「md4」。
//
// What fills a gap is looked up too, unless the English has that gap in quotes. What is not found there is
// code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::teach {

class Phrasebook {
 public:
  struct Phrase {
    std::string english;
    std::string translation;
  };

  // In a right-to-left language, code in a gap is isolated, so that it keeps its order.
  explicit Phrasebook(bool isRightToLeft = false) : isRightToLeft_(isRightToLeft) {}

  void add(std::string_view english, std::string_view translation);

  // Of several readings, the one that translates most of the text wins, and then the phrase that was added
  // first.
  std::optional<std::string> find(std::string_view english) const;

  // Text that no phrase matches comes back unchanged.
  std::string translate(std::string_view english) const;

 private:
  std::vector<Phrase> phrases_;
  bool isRightToLeft_;
};

}  // namespace loopscope::teach
