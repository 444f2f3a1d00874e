#include "runtime/library/natives.h"

#include <vector>

#include "runtime/library/parts.h"

namespace loopscope::runtime {

std::span<const Native> libraryNatives() {
  static const std::vector<Native> all = [] {
    std::vector<Native> natives;
    for (const auto part : {bigIntNatives(), hotListNatives(), keyIndexNatives(), listNatives(),
                            numberNatives(), objectNatives(), regExpNatives(), textNatives()}) {
      natives.insert(natives.end(), part.begin(), part.end());
    }
    return natives;
  }();
  return all;
}

}  // namespace loopscope::runtime
