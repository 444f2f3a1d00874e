#include "ui/diagram/glossary_marks.h"

#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/tip.h"

namespace loopscope::ui {
namespace {

constexpr float kMarkRadius = 6;
// From its centre to the edge of the stage. Any further, and it would be under a pointer that has left.
constexpr float kMarkReach = 6.5F;

}  // namespace

void drawGlossaryMarks(Scene& scene, const Layout& layout) {
  const Theme& theme = scene.theme();
  for (const Panel panel : enums::kAll<Panel>) {
    if (!layout.shows(panel)) continue;
    // It keeps away from the button that enlarges the panel, which these two have in one place in any
    // language.
    const bool isAtLeft =
        panel == Panel::Timeline || (scene.words().isRightToLeft() && panel != Panel::Workers);
    const Rect place = layout.placeOf(panel).inset(kMarkReach - kStageMargin);
    const Point centre{isAtLeft ? place.x : place.right(), place.y};
    const Rect area = Rect{centre.x, centre.y, 0, 0}.inset(-kMarkReach);
    const ControlUse use = scene.controls.add(scene, {ControlKind::Glossary, panel}, area);
    if (use.isUsed) scene.needs.looksUp = panel;
    if (use.hasKeys || (use.isPointedAt && !scene.input.isTouch))
      scene.tip.show(area, {{scene.say("ui.glossary")}});
    scene.canvas.disc(centre, kMarkRadius, use.isPointedAt ? theme.accent : theme.border);
    drawIcon(scene.canvas, Icon::Question, centre, 8.5F, use.isPointedAt ? theme.onAccent : theme.text);
  }
}

}  // namespace loopscope::ui
