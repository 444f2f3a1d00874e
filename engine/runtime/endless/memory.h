// The variables and properties that a proof has come across. Each starts with what the heap holds now, and
// the heap itself is never written.
#pragma once

#include <duktape.h>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "runtime/duktape/look.h"
#include "runtime/endless/possible.h"

namespace loopscope::runtime::endless {

// Where code finds the variables that were there before the proof: in a running frame, or else in a closure.
struct Origin {
  duk_context* thread = nullptr;
  void* frame = nullptr;
  void* closure = nullptr;

  bool operator==(const Origin&) const = default;
};

struct Cell {
  std::size_t index = 0;
  bool isWritable = true;
};

// What each cell may hold at one point of the code. Those past the end are as they were at the start.
using Contents = std::vector<Possible>;

class Memory {
 public:
  explicit Memory(duk_context* ctx) : ctx_(ctx) {}

  Cell variable(const Origin& origin, const std::string& storage);
  // Empty if the object neither has nor inherits it.
  std::optional<Cell> property(void* object, const std::string& key);
  // For a variable that the followed code declares. All its instances share the cell.
  Cell local(const void* declaration);

  const Possible& read(const Contents& contents, Cell cell) const;
  void write(Contents& contents, Cell cell, Possible value) const;
  // Cell by cell.
  Contents merge(Contents left, const Contents& right,
                 Possible (*how)(const Possible&, const Possible&)) const;
  bool covers(const Contents& wider, const Contents& narrower) const;
  // Of the cells that the heap has.
  bool isAsAtStart(const Contents& contents) const;

  // Of the heap as it is now.
  Possible global(const char* name);
  Possible member(const Possible& object, const char* key);

 private:
  std::optional<Cell> take(duk_sight sight, const std::string& key);
  std::size_t indexOf(const void* holder, const std::string& key, Possible first);

  duk_context* ctx_;
  std::map<std::pair<const void*, std::string>, std::size_t> indexes_;
  Contents atStart_;
};

}  // namespace loopscope::runtime::endless
