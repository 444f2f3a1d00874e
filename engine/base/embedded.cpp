#include "base/embedded.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "base/embedded_pack.h"
#include "base/text.h"

namespace loopscope::embedded {
namespace {

template <typename Visit>
void forEachFile(Visit visit) {
  for (const PackedFile* const* pack = kPacks; *pack != nullptr; ++pack) {
    for (const PackedFile* packed = *pack; packed->name != nullptr; ++packed) visit(*packed);
  }
}

Supplier theSupplier = nullptr;

std::optional<std::string_view> findSupplied(const std::string& name) {
  static std::map<std::string, std::string> supplied;
  if (const auto known = supplied.find(name); known != supplied.end()) return known->second;
  std::optional<std::string> bytes = theSupplier(name);
  if (!bytes) return {};
  return supplied[name] = std::move(*bytes);
}

}  // namespace

void setSupplier(Supplier supplier) {
  theSupplier = supplier;
}

std::optional<std::string_view> find(std::string_view name) {
  std::optional<std::string_view> found;
  forEachFile([&](const PackedFile& packed) {
    if (name == packed.name) found.emplace(packed.bytes, packed.size);
  });
  return found || theSupplier == nullptr ? found : findSupplied(std::string(name));
}

std::string_view file(std::string_view name) {
  if (const auto bytes = find(name)) return *bytes;
  throw std::logic_error(text::concat(name, " could not be loaded"));
}

std::vector<std::string_view> list(std::string_view prefix) {
  std::vector<std::string_view> names;
  forEachFile([&](const PackedFile& packed) {
    if (std::string_view(packed.name).starts_with(prefix)) names.emplace_back(packed.name);
  });
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace loopscope::embedded
