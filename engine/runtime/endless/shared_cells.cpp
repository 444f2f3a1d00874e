// Shared memory, as a proof sees it: each cell keeps its present value. So the proof holds only until one of
// the cells that it has read changes.

#include <algorithm>

#include "runtime/duktape/shared.h"
#include "runtime/endless/prover.h"
#include "runtime/shared/sharing.h"

namespace loopscope::runtime::endless {
namespace {

bool isOneNumber(const Possible& value) {
  return value.is(Possible::kNumber) && value.numbers.isPoint();
}

}  // namespace

std::optional<Possible> Prover::readShared(const Possible& array, const Possible& index) {
  if (!array.is(Possible::kObject) || !isOneNumber(index)) return std::nullopt;
  const duk_cell element = duk_shared_element(array.object, index.numbers.low);
  if (element.address == nullptr) return std::nullopt;
  const trace::Cell cell = sharing_->cellOf(element);
  require(cell.type < trace::CellType::BigInt64);
  if (std::ranges::none_of(proof_.watched, [&](const trace::Cell& known) { return known.overlaps(cell); }))
    proof_.watched.push_back(cell);
  return Possible::number(trace::numberOf(sharing_->memory().peek(cell), cell.type));
}

// Only the calls that leave the cell as it is.
Possible Prover::callAtomics(std::string_view name, const std::vector<Possible>& arguments) {
  if (name == "pause" && arguments.empty()) return {.kinds = Possible::kUndefined};
  require(arguments.size() >= 2 && std::all_of(arguments.begin() + 1, arguments.end(), isOneNumber));
  const std::optional<Possible> found = readShared(arguments[0], arguments[1]);
  require(found.has_value());
  const duk_cell_type type = duk_shared_element(arguments[0].object, arguments[1].numbers.low).type;
  require(type < DUK_CELL_FLOAT32);
  // A number from 0 to 127 is the same in every type of cell.
  const auto differs = [&](const Possible& value) {
    const double number = value.numbers.low;
    return value != *found && number >= 0 && number < 128 && number == static_cast<int>(number);
  };
  require(name == "load" || (name == "exchange" && arguments.size() == 3 && arguments[2] == *found) ||
          (name == "compareExchange" && arguments.size() == 4 && differs(arguments[2])));
  return *found;
}

}  // namespace loopscope::runtime::endless
