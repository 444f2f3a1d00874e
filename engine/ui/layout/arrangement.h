// What the learner has chosen about the stage. The front ends store it as a text.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ui/options.h"

namespace loopscope::ui {

// Between the stack and the queues, and between the diagram and the panels beside it and below it.
enum class Divider : std::uint8_t { Columns, Beside, Below };

struct Arrangement {
  std::array<float, enums::kCount<Divider>>
      shares{};                  // Of the room, before each divider. 0 leaves it to need.
  std::optional<Panel> filling;  // It has the stage to itself.
  std::optional<Panel> opened;   // The tab that comes before all others.
  PanelSet closed;

  float& shareOf(Divider divider) { return shares[static_cast<std::size_t>(divider)]; }
  float shareOf(Divider divider) const { return shares[static_cast<std::size_t>(divider)]; }
  bool operator==(const Arrangement&) const = default;
};

// "columns=0.4 filling=stack closed=timeline", or nothing if nothing is chosen.
std::string spell(const Arrangement& arrangement);

// Passes over what it does not know, which a later version may have written.
Arrangement parseArrangement(std::string_view text);

}  // namespace loopscope::ui
