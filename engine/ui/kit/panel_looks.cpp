#include "ui/kit/panel_looks.h"

namespace loopscope::ui {

PanelLook lookOf(Panel panel, trace::Host host) {
  switch (panel) {
    case Panel::Apis:
      return {host == trace::Host::Node ? "ui.apis.node" : "ui.apis.browser", Icon::Api, Hue::Timer};
    case Panel::Awaiting: return {"ui.awaiting.title", Icon::Pause, Hue::Microtask};
    case Panel::NextFrame: return {"ui.frame.next", Icon::Screen, Hue::Render};
    case Panel::Pool: return {"ui.pool.title", Icon::Chip, Hue::Network};
    case Panel::Locks: return {"ui.locks.title", Icon::Lock, Hue::Tick};
    case Panel::NextTicks: return {"ui.queue.nextTick", Icon::Bolt, Hue::Tick};
    case Panel::Microtasks: return {"ui.queue.microtask", Icon::Promise, Hue::Microtask};
    case Panel::Tasks: return {"ui.tasks.title", Icon::Queue, Hue::Task};
    case Panel::Workers: return {"ui.workers.title", Icon::Chip, Hue::Message};
    case Panel::Loop: return {"ui.loop.title", Icon::Loop, Hue::Task};
    case Panel::Page: return {"ui.page.title", Icon::Screen, Hue::Render};
    case Panel::Shared: return {"shared.title", Icon::Api, Hue::Network};
    case Panel::Cores: return {"shared.cores.title", Icon::Chip, Hue::Timer};
    case Panel::Requests: return {"node.request.title", Icon::Globe, Hue::Network};
    case Panel::Streams: return {"node.stream.title", Icon::Queue, Hue::Network};
    case Panel::Alive: return {"node.alive.title", Icon::Loop, Hue::Render};
    case Panel::Dispatch: return {"ui.dispatch.title", Icon::Pointer, Hue::Input};
    case Panel::Memory: return {"heap.title", Icon::Memory, Hue::Network};
    case Panel::Promises: return {"promises.title", Icon::Promise, Hue::Microtask};
    case Panel::Timeline: return {"ui.timeline.title", Icon::Clock, Hue::Neutral};
    case Panel::Stack:
    case Panel::Variables: break;
  }
  return {"ui.stack.title", Icon::Stack, Hue::Task};
}

}  // namespace loopscope::ui
