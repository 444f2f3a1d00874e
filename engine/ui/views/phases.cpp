#include "ui/views/phases.h"

#include <array>
#include <cstddef>

namespace loopscope::ui {

const PhaseLook& lookOf(trace::Phase phase) {
  // In the order of trace::Phase.
  static constexpr std::array<PhaseLook, static_cast<std::size_t>(trace::Phase::Close) + 1> kLooks{{
      {"ui.phase.idle", Hue::Neutral, Icon::Moon},
      {"ui.phase.task", Hue::Task, Icon::Script},
      {"ui.phase.microtasks", Hue::Microtask, Icon::Promise},
      {"ui.phase.mergedInput", Hue::Render, Icon::Screen},
      {"ui.phase.scrollEvents", Hue::Render, Icon::Screen},
      {"ui.phase.animations", Hue::Render, Icon::Screen},
      {"ui.phase.animationFrames", Hue::Render, Icon::Screen},
      {"ui.phase.style", Hue::Render, Icon::Screen},
      {"ui.phase.layout", Hue::Render, Icon::Screen},
      {"ui.phase.resizeObservers", Hue::Render, Icon::Screen},
      {"ui.phase.intersectionObservers", Hue::Render, Icon::Screen},
      {"ui.phase.paint", Hue::Render, Icon::Screen},
      {"ui.phase.idleCallbacks", Hue::Neutral, Icon::Moon},
      {"ui.phase.nextTicks", Hue::Tick, Icon::Bolt},
      {"ui.phase.timers", Hue::Timer, Icon::Clock},
      {"ui.phase.pending", Hue::Neutral, Icon::Queue},
      {"ui.phase.poll", Hue::Network, Icon::Chip},
      {"ui.phase.check", Hue::Render, Icon::SkipForward},
      {"ui.phase.close", Hue::Neutral, Icon::Cross},
  }};
  return kLooks[static_cast<std::size_t>(phase)];
}

}  // namespace loopscope::ui
