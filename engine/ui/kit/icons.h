// Small line drawings, so that no icon font is needed.
#pragma once

#include <cstdint>

#include "ui/kit/canvas.h"

namespace loopscope::ui {

enum class Icon : std::uint8_t {
  Script,
  Function,
  Api,
  Stack,
  Loop,
  Queue,
  Clock,
  Promise,
  Bolt,
  Pointer,
  Bell,
  Globe,
  Screen,
  Envelope,
  Lock,
  Chip,
  Memory,
  Moon,
  Check,
  Cross,
  Warning,
  Play,
  Pause,
  Forward,
  Back,
  SkipForward,
  SkipBack,
  Down,
  Plus,
  Expand,
  Shrink,
  Question,
  Book,
  Folder,
  Sliders,
  StepOver,
  StepOut,
  ToBreakpoint,
  BackToBreakpoint,
};

void drawIcon(Canvas& canvas, Icon icon, Point centre, float size, Color color);

}  // namespace loopscope::ui
