#include "trace/shared.h"

#include <bit>

namespace loopscope::trace {

double numberOf(std::uint64_t bits, CellType type) {
  switch (type) {
    case CellType::Int8: return static_cast<std::int8_t>(bits);
    case CellType::Int16: return static_cast<std::int16_t>(bits);
    case CellType::Int32: return static_cast<std::int32_t>(bits);
    case CellType::BigInt64: return static_cast<double>(static_cast<std::int64_t>(bits));
    case CellType::Float32: return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    case CellType::Float64: return std::bit_cast<double>(bits);
    default: return static_cast<double>(bits);
  }
}

}  // namespace loopscope::trace
