// Turns a value at one event into rows, as far as it is opened.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/value_tree.h"
#include "teach/words/catalogue.h"
#include "trace/memory.h"

namespace loopscope::model {

class MemoryStore;

// A row's key is that of the row around it, this, and a name.
inline constexpr char kKeySeparator = '\n';

// How many pages each open row shows, by its key.
using OpenRows = std::map<std::string, std::uint32_t, std::less<>>;

struct ValueReading {
  std::vector<ValueRow> rows;
  std::vector<trace::ValuePlace> places;  // All that it has read, or asked for.
  bool isWhole = true;                    // Otherwise a remark stands for what is on its way.
};

// `key` is that of the variable or the line at `place`, and must be open.
ValueReading readValue(MemoryStore& memory, const trace::ValuePlace& place, const std::string& key,
                       const OpenRows& open, const teach::Catalogue& words);

}  // namespace loopscope::model
