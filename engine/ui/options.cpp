#include "ui/options.h"

namespace loopscope::ui {
namespace {

// Some panels go by the name of another, with which they are shown and hidden.
std::string_view publicName(Panel panel) {
  switch (panel) {
    case Panel::Awaiting: return enums::name(Panel::Apis);
    case Panel::NextFrame: return enums::name(Panel::Tasks);
    case Panel::NextTicks: return enums::name(Panel::Microtasks);
    default: return enums::name(panel);
  }
}

}  // namespace

void PanelSet::addNamed(std::string_view name) {
  for (const Panel panel : enums::kAll<Panel>) {
    if (publicName(panel) == name) set(panel);
  }
}

std::vector<std::string_view> PanelSet::names() const {
  std::vector<std::string_view> result;
  PanelSet named;
  for (const Panel panel : enums::kAll<Panel>) {
    if (!has(panel) || named.has(panel)) continue;
    result.push_back(publicName(panel));
    named.addNamed(publicName(panel));
  }
  return result;
}

}  // namespace loopscope::ui
