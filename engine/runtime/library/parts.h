#pragma once

// What the files of this folder share.

#include <span>

#include "runtime/natives/bind.h"

namespace loopscope::runtime {

std::span<const Native> bigIntNatives();
std::span<const Native> hotListNatives();  // In runtime/fast/.
std::span<const Native> keyIndexNatives();
std::span<const Native> listNatives();
std::span<const Native> numberNatives();
std::span<const Native> objectNatives();
std::span<const Native> regExpNatives();
std::span<const Native> textNatives();

}  // namespace loopscope::runtime
