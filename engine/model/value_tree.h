// A value that can be opened, as rows that are ready to be drawn.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace loopscope::json {
class Writer;
}

namespace loopscope::model {

// @scripts
enum class ValueRowKind : std::uint8_t {
  Property,
  Internal,  // Its name is ours and not the program's: "[[state]]".
  Remark,    // It has only a text, in words: the object is empty, or is still being read.
  More,      // Its text says how many are left, and using it shows the next page.
};

struct ValueRow {
  std::string key{};  // The same at every step. OpenedValues::use() takes it.
  ValueRowKind kind = ValueRowKind::Property;
  std::uint32_t depth = 0;
  std::string name{};  // With what goes before the text: "id:", or a Map's "1 =>".
  std::string text{};
  std::string note{};  // In words: "getter, not run".
  bool canOpen = false;
  bool isOpen = false;
  bool justChanged = false;  // Since the step before.

  bool operator==(const ValueRow&) const = default;
};

// What is inside a variable or a line of the console.
struct ValueTree {
  std::string key{};  // Empty if there is nothing to open.
  bool isOpen = false;
  bool isStale = false;          // The rows are another step's, until this step's have been read.
  std::vector<ValueRow> rows{};  // Each is followed by those inside it.

  bool operator==(const ValueTree&) const = default;
};

// web/src/model/state.ts has the shape.
void write(json::Writer& out, const ValueTree& tree);

}  // namespace loopscope::model
