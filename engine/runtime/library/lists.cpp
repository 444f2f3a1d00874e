// What long lists need to be quick: filling, copying and sorting.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "runtime/duktape/library.h"
#include "runtime/duktape/meter.h"
#include "runtime/fast/callback.h"
#include "runtime/library/parts.h"

namespace loopscope::runtime {
namespace {

// Calling a function from here, in instructions.
constexpr double kWorkPerCallback = 12;

struct Item {
  union {
    double value;
    const char* text;
  };
  uint32_t textSize;
  uint32_t position;
};

using GoesBefore = std::function<bool(const Item&, const Item&)>;

// Not std::stable_sort: a comparator may contradict itself, and must be asked the same in every build.
void mergeSort(std::span<Item> items, std::span<Item> scratch, const GoesBefore& goesBefore) {
  if (items.size() < 2) return;
  const size_t half = items.size() / 2;
  mergeSort(items.first(half), scratch, goesBefore);
  mergeSort(items.subspan(half), scratch, goesBefore);
  constexpr size_t kShortestTested = 8;
  if (items.size() >= kShortestTested && !goesBefore(items[half], items[half - 1])) return;

  std::copy_n(items.begin(), half, scratch.begin());
  for (size_t to = 0, left = 0, right = half; left < half; ++to) {
    const bool takesRight = right < items.size() && goesBefore(items[right], scratch[left]);
    items[to] = takesRight ? items[right++] : scratch[left++];
  }
}

// The items of a list, in a buffer on the value stack, where they count as memory.
class Sorter {
 public:
  // `read` finds the item's value on top of the stack.
  Sorter(JsValue list, const std::function<void(Item&)>& read) : ctx_(list.context()) {
    const size_t count = duk_get_length(ctx_, list.index());
    const size_t slots = count + count / 2;
    auto* const start = static_cast<Item*>(duk_push_fixed_buffer(ctx_, slots * sizeof(Item)));
    items_ = {start, count};
    scratch_ = {start + count, slots - count};
    for (uint32_t position = 0; position < count; ++position) {
      items_[position].position = position;
      duk_get_prop_index(ctx_, list.index(), position);
      read(items_[position]);
      duk_pop(ctx_);
    }
  }

  std::span<const Item> items() const { return items_; }

  // Returns the number of comparisons.
  double sort(const GoesBefore& goesBefore) {
    double comparisons = 0;
    mergeSort(items_, scratch_, [&](const Item& left, const Item& right) {
      ++comparisons;
      return goesBefore(left, right);
    });
    return comparisons;
  }

  // A new array.
  JsValue arrange(JsValue list) const {
    const JsValue result(ctx_, duk_push_array(ctx_));
    duk_uarridx_t to = 0;
    for (const Item& item : items_) {
      duk_get_prop_index(ctx_, list.index(), item.position);
      duk_put_prop_index(ctx_, result.index(), to++);
    }
    return result;
  }

 private:
  duk_context* ctx_;
  std::span<Item> items_;
  std::span<Item> scratch_;
};

JsValue sortByCall(duk_context* ctx, JsValue list, JsValue compare) {
  Sorter sorter(list, [&](Item& item) { item.value = fast::Callback::valueAt(ctx, -1); });
  fast::Callback callback(ctx, compare.index());
  const double comparisons = sorter.sort([&](const Item& left, const Item& right) {
    double order = 0;
    if (!callback.compare(left.value, right.value, order)) {
      duk_charge(ctx, DUK_EFFORT_STEP, kWorkPerCallback);
      compare.push();
      duk_get_prop_index(ctx, list.index(), left.position);
      duk_get_prop_index(ctx, list.index(), right.position);
      duk_call(ctx, 2);
      order = duk_to_number(ctx, -1);
      duk_pop(ctx);
    }
    return order < 0;
  });
  callback.settle();
  duk_charge(ctx, DUK_EFFORT_SORT_BY_CALL, comparisons);
  return sorter.arrange(list);
}

// The bytes of CESU-8 are in the same order as the units of UTF-16.
JsValue sortByText(duk_context* ctx, JsValue list, JsValue texts) {
  Sorter sorter(texts, [&](Item& item) {
    const std::string_view text = JsValue::top(ctx).as<Cesu8>().bytes;
    item.text = text.data();
    item.textSize = static_cast<uint32_t>(text.size());
  });
  sorter.sort([&](const Item& left, const Item& right) {
    constexpr uint32_t kLongText = 64;
    const uint32_t shared = std::min(left.textSize, right.textSize);
    duk_charge(ctx, DUK_EFFORT_SORT_BY_TEXT, 1);
    if (shared > kLongText) duk_charge(ctx, DUK_EFFORT_COMPARE_BYTE, shared);
    return std::string_view(left.text, left.textSize) < std::string_view(right.text, right.textSize);
  });
  return sorter.arrange(list);
}

// Negative zero comes first, and NaN last.
void sortNumbers(duk_context* ctx, JsValue typedArray) {
  const auto count = static_cast<double>(duk_get_length(ctx, typedArray.index()));
  duk_charge(ctx, DUK_EFFORT_SORT_BY_NUMBER, count * std::ilogb(count + 1));
  Sorter sorter(typedArray, [&](Item& item) { item.value = duk_get_number(ctx, -1); });
  sorter.sort([](const Item& left, const Item& right) {
    if (left.value == right.value) return std::signbit(left.value) && !std::signbit(right.value);
    return left.value < right.value || (std::isnan(right.value) && !std::isnan(left.value));
  });
  duk_uarridx_t to = 0;
  for (const Item& item : sorter.items()) {
    duk_push_number(ctx, item.value);
    duk_put_prop_index(ctx, typedArray.index(), to++);
  }
}

bool fillDense(duk_context* ctx, JsValue list, JsValue value, uint32_t start, uint32_t end) {
  return duk_fill_dense(ctx, list.index(), value.index(), start, end);
}

bool spreadDense(duk_context* ctx, JsValue target, JsValue source) {
  return duk_spread_dense(ctx, target.index(), source.index());
}

void spend(duk_context* ctx, double nanoseconds) {
  duk_charge(ctx, DUK_EFFORT_NANOSECOND, nanoseconds);
}

constexpr std::array kNatives{
    bind<sortByCall>("sortByCall"), bind<sortByText>("sortByText"),   bind<sortNumbers>("sortNumbers"),
    bind<fillDense>("fillDense"),   bind<spreadDense>("spreadDense"), bind<spend>("spend"),
};

}  // namespace

std::span<const Native> listNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
