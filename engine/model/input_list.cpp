#include "model/input_list.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "program/header_comments.h"

namespace loopscope::model {
namespace {

bool continues(const Input& earlier, const Input& input, bool isScripted) {
  if (earlier.kind != input.kind) return false;
  return isScripted ? earlier.selector == input.selector && earlier.text == input.text
                    : input.kind == InputKind::Move || input.kind == InputKind::Wheel;
}

std::string labelOf(const Input& input, std::size_t count, const teach::Catalogue& words) {
  std::string key = text::concat("input.", enums::name(input.kind));
  if (input.selector.empty() && teach::Catalogue::english().has(key + "Anywhere")) key += "Anywhere";
  if (input.kind == InputKind::Move && !input.text.empty()) key += "To";
  const std::string label = words.text(key, {{"target", input.selector},
                                             {"text", input.text},
                                             {"time", text::number(std::round(input.time * 1000) / 1000)}});
  return count == 1 ? label : text::concat(label, " ×", count);
}

void addRows(const std::vector<Input>& inputs, bool isScripted, const teach::Catalogue& words,
             std::vector<InputRow>& rows) {
  for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
    for (end = first + 1; end < inputs.size() && continues(inputs[first], inputs[end], isScripted);) ++end;
    rows.push_back(
        {labelOf(inputs[first], end - first, words), inputs[first].time, first, end - first, isScripted});
  }
}

}  // namespace

std::vector<InputRow> inputRows(const std::vector<Input>& scripted, const std::vector<Input>& given,
                                const teach::Catalogue& words) {
  std::vector<InputRow> rows;
  addRows(scripted, true, words, rows);
  addRows(given, false, words, rows);
  std::ranges::stable_sort(rows, {}, &InputRow::time);
  return rows;
}

std::optional<Input> readWrittenInput(std::string_view written) {
  written = text::trim(written);
  Program bare{.code = text::concat(written.starts_with("//") ? "" : "// ", written, " @ 0")};
  if (applyHeaderComments(bare) || bare.inputs.empty()) return std::nullopt;
  return bare.inputs.front();
}

}  // namespace loopscope::model
