#include "runtime/stack/stops.h"

#include <string_view>

#include "runtime/core.h"

namespace loopscope::runtime {
namespace {

using compile::SiteKind;

// docs/limits.md gives these figures.
constexpr std::uint16_t kStopsPerSite = 1000;
// A stop with many frames or large variables counts for more.
constexpr std::uint32_t kEffortPerSite = 2'000'000;
// Past the first of these a site gets only its first stop, and past the second none.
constexpr std::uint64_t kEffortOfRepeats = 12'000'000;
constexpr std::uint64_t kEffortOfAll = 24'000'000;

std::uint32_t countLineBreaks(std::string_view text) {
  std::uint32_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) ++count;
  }
  return count;
}

}  // namespace

Stops::Stops(Core& core) : core_(&core) {}

const Stops::Place& Stops::addPlacesUpTo(compile::SiteId id) {
  for (auto next = static_cast<compile::SiteId>(places_.size()); next <= id; ++next) {
    places_.push_back({.isStop = isStop(core_->code.site(next))});
  }
  return places_[id];
}

bool Stops::isStop(const compile::Site& site) const {
  if (site.kind == SiteKind::Debugger) return true;
  const auto& hasBreakpoint = core_->options.hasBreakpoint;
  if (!hasBreakpoint) return false;
  const compile::Function& function = core_->code.function(site.function);
  const std::string& file = core_->tables().units[function.unit].fileName;
  if (site.kind != SiteKind::Enter && site.kind != SiteKind::Leave) return hasBreakpoint(file, site.line);
  if (isTopLevel(function)) return false;
  const bool isLastLine = site.kind == SiteKind::Leave;
  return hasBreakpoint(file, function.range.line +
                                 (isLastLine ? countLineBreaks(core_->tables().sourceOf(site.function)) : 0));
}

bool Stops::admits(compile::SiteId id) const {
  const Place& place = places_[id];
  return place.count < kStopsPerSite && place.effort < kEffortPerSite &&
         effort_ < (place.count == 0 ? kEffortOfAll : kEffortOfRepeats);
}

void Stops::charge(compile::SiteId id, std::uint64_t effort) {
  ++places_[id].count;
  places_[id].effort += static_cast<std::uint32_t>(effort);
  effort_ += effort;
}

}  // namespace loopscope::runtime
