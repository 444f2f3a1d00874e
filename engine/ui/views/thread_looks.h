// How a thread looks for what it is doing.
#pragma once

#include "teach/words/shared_words.h"
#include "ui/kit/icons.h"

namespace loopscope::ui {

struct ThreadLook {
  Icon icon = Icon::Chip;
  Hue hue = Hue::Neutral;
};

inline ThreadLook lookOf(teach::ThreadActivity activity) {
  switch (activity) {
    case teach::ThreadActivity::Running: return {Icon::Play, Hue::Message};
    case teach::ThreadActivity::Asleep: return {Icon::Moon, Hue::Microtask};
    case teach::ThreadActivity::Spinning: return {Icon::Loop, Hue::Danger};
    case teach::ThreadActivity::Ready: return {Icon::Pause, Hue::Timer};
    default: return {};
  }
}

}  // namespace loopscope::ui
