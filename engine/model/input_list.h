// The Inputs tab: what header comments script, and what has been given by hand.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "program/program.h"
#include "teach/words/catalogue.h"

namespace loopscope::model {

// Repeats of a scripted input are one row, and so are moves by hand that follow each other.
struct InputRow {
  std::string label;
  double time = 0;
  std::size_t first = 0;  // Of those that were given.
  std::size_t count = 0;
  bool isScripted = false;  // Only an edit can remove it.
};

// In order of time.
std::vector<InputRow> inputRows(const std::vector<Input>& scripted, const std::vector<Input>& given,
                                const teach::Catalogue& words);

// As a header comment has it, without the time: "scroll: #list to 300".
std::optional<Input> readWrittenInput(std::string_view written);

}  // namespace loopscope::model
