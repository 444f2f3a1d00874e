#include "base/json.h"

#include <yyjson.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/text.h"

namespace loopscope::json {

Value::operator bool() const {
  return value_ != nullptr && !yyjson_is_null(value_);
}

bool Value::isBool() const {
  return yyjson_is_bool(value_);
}

bool Value::isNumber() const {
  return yyjson_is_num(value_);
}

bool Value::isString() const {
  return yyjson_is_str(value_);
}

bool Value::isArray() const {
  return yyjson_is_arr(value_);
}

bool Value::isObject() const {
  return yyjson_is_obj(value_);
}

bool Value::boolean(bool fallback) const {
  return isBool() ? yyjson_get_bool(value_) : fallback;
}

double Value::number(double fallback) const {
  return isNumber() ? yyjson_get_num(value_) : fallback;
}

int Value::integer(int fallback) const {
  const double exact = number(fallback);
  return std::abs(exact) <= std::numeric_limits<int>::max() ? static_cast<int>(exact) : fallback;
}

std::string_view Value::string(std::string_view fallback) const {
  return isString() ? std::string_view(yyjson_get_str(value_), yyjson_get_len(value_)) : fallback;
}

Value Value::operator[](std::string_view key) const {
  return Value(yyjson_obj_getn(value_, key.data(), key.size()));
}

Value Value::at(size_t index) const {
  return Value(yyjson_arr_get(value_, index));
}

size_t Value::size() const {
  return yyjson_is_ctn(value_) ? yyjson_get_len(value_) : 0;
}

std::vector<Value> Value::items() const {
  std::vector<Value> all;
  all.reserve(yyjson_arr_size(value_));
  yyjson_arr_iter iterator = yyjson_arr_iter_with(value_);
  while (yyjson_val* item = yyjson_arr_iter_next(&iterator)) all.emplace_back(item);
  return all;
}

std::vector<std::pair<std::string_view, Value>> Value::members() const {
  std::vector<std::pair<std::string_view, Value>> all;
  yyjson_obj_iter iterator = yyjson_obj_iter_with(value_);
  while (yyjson_val* key = yyjson_obj_iter_next(&iterator)) {
    all.emplace_back(Value(key).string(), Value(yyjson_obj_iter_get_val(key)));
  }
  return all;
}

Document::Document(std::string_view text) : document_(nullptr, yyjson_doc_free) {
  yyjson_read_err error;
  // yyjson writes to its input only when asked to read in place.
  document_.reset(yyjson_read_opts(const_cast<char*>(text.data()), text.size(), 0, nullptr, &error));
  if (document_) return;
  const std::string_view before = text.substr(0, error.pos);
  const auto line = std::count(before.begin(), before.end(), '\n') + 1;
  throw Error(text::concat("invalid JSON on line ", line, ": ", error.msg));
}

Value Document::root() const {
  return Value(yyjson_doc_get_root(document_.get()));
}

Writer::Writer() : document_(yyjson_mut_doc_new(nullptr), yyjson_mut_doc_free) {}

Writer& Writer::beginObject() {
  return begin(yyjson_mut_obj(document_.get()));
}

Writer& Writer::beginArray() {
  return begin(yyjson_mut_arr(document_.get()));
}

Writer& Writer::key(std::string_view name) {
  key_ = copyString(name);
  return *this;
}

Writer& Writer::null() {
  return add(yyjson_mut_null(document_.get()));
}

Writer& Writer::raw(std::string_view json) {
  return add(yyjson_mut_rawncpy(document_.get(), json.data(), json.size()));
}

std::string Writer::text() const {
  size_t size = 0;
  const std::unique_ptr<char, void (*)(void*)> bytes(yyjson_mut_write(document_.get(), 0, &size), std::free);
  if (!bytes) throw Error("cannot write JSON");
  return {bytes.get(), size};
}

Writer& Writer::number(double item) {
  return std::isfinite(item) ? raw(text::number(item)) : null();
}

Writer& Writer::string(std::string_view item) {
  return add(copyString(item));
}

Writer& Writer::add(yyjson_mut_val* item) {
  if (open_.empty()) {
    yyjson_mut_doc_set_root(document_.get(), item);
  } else if (yyjson_mut_is_arr(open_.back())) {
    yyjson_mut_arr_append(open_.back(), item);
  } else {
    yyjson_mut_obj_add(open_.back(), std::exchange(key_, nullptr), item);
  }
  return *this;
}

Writer& Writer::begin(yyjson_mut_val* container) {
  add(container);
  open_.push_back(container);
  return *this;
}

Writer& Writer::end() {
  open_.pop_back();
  return *this;
}

yyjson_mut_val* Writer::copyString(std::string_view item) {
  const std::string wellFormed = text::fromCesu8(item);
  return yyjson_mut_strncpy(document_.get(), wellFormed.data(), wellFormed.size());
}

std::string quote(std::string_view text) {
  return Writer().value(text).text();
}

}  // namespace loopscope::json
