#include "runtime/fast/region.h"

namespace loopscope::runtime::fast {
namespace {

Value requireObject(duk_fast_journal* /*journal*/, Value value, Value /*unused*/, Value /*unused*/) {
  return isObject(value) ? 0 : failed();
}

Value remainderOperation(duk_fast_journal* /*journal*/, Value left, Value right, Value /*unused*/) {
  return remainderOf(left, right);
}

Value floorOperation(duk_fast_journal* /*journal*/, Value number, Value /*unused*/, Value /*unused*/) {
  return std::floor(number);
}

Value sqrtOperation(duk_fast_journal* /*journal*/, Value number, Value /*unused*/, Value /*unused*/) {
  return std::sqrt(number);
}

Value toInt32Operation(duk_fast_journal* /*journal*/, Value number, Value /*unused*/, Value /*unused*/) {
  return toInt32(number);
}

}  // namespace

const decltype(kOperations) kOperations{
    duk_fast_get_element, duk_fast_set_element,  duk_fast_get_length,  duk_fast_append,
    duk_fast_pop,         duk_fast_char_code_at, requireObject,        duk_fast_plain_array,
    duk_fast_truth,       duk_fast_type_of,      duk_fast_math_of_one, duk_fast_math_of_two,
    duk_fast_power,       duk_fast_check_number, duk_fast_max,         duk_fast_min,
    duk_fast_random,      remainderOperation,    floorOperation,       sqrtOperation,
    toInt32Operation,
};

}  // namespace loopscope::runtime::fast
