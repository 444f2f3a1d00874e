#include "ui/stage.h"

#include <cmath>
#include <utility>

#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

std::unique_ptr<View> makeView(Panel panel) {
  switch (panel) {
    case Panel::Apis: return makeApisView();
    case Panel::Awaiting: return makeAwaitingView();
    case Panel::NextFrame: return makeNextFrameView();
    case Panel::Pool: return makePoolView();
    case Panel::Locks: return makeLocksView();
    case Panel::NextTicks: return makeMicrotaskView(trace::Queue::NextTick);
    case Panel::Microtasks: return makeMicrotaskView(trace::Queue::Microtask);
    case Panel::Tasks: return makeTasksView();
    case Panel::Stack: return makeStackView();
    case Panel::Workers: return makeWorkersView();
    case Panel::Loop: return makeLoopView();
    case Panel::Page: return makePageView();
    case Panel::Dispatch: return makeDispatchView();
    case Panel::Promises: return makePromisesView();
    case Panel::Timeline: return makeTimelineView();
    case Panel::Variables: break;
  }
  return nullptr;
}

}  // namespace

Stage::Stage(model::Player& player) : player_(&player) {
  for (std::size_t i = 0; i < kPanelCount; ++i) views_[i] = makeView(static_cast<Panel>(i));
  player.onLoad([this] { takeRun(); });
  takeRun();
}

void Stage::takeRun() {
  usage_ = usageOf(player_->trace());
  loadedViews_ = {};
  cards_.reset();
}

PanelSet Stage::panels() const {
  PanelSet panels = options_.panels.value_or(usage_.panels);
  // These would be empty frames, whatever the options ask.
  for (const Panel panel :
       {Panel::Awaiting, Panel::NextFrame, Panel::NextTicks, Panel::Workers, Panel::Pool}) {
    panels.set(panel, panels.has(panel) && usage_.panels.has(panel));
  }
  panels.remove(options_.hiddenPanels);
  return panels;
}

LayoutRequest Stage::request() const {
  return {usage_, panels(), options_.panels.has_value()};
}

float Stage::leastHeight(float width) const {
  return std::ceil(ui::leastHeight(request(), width / options_.scale) * options_.scale);
}

float Stage::wantedHeight(float width) const {
  return std::ceil(ui::wantedHeight(request(), width / options_.scale) * options_.scale);
}

Rect Stage::placeOf(Panel panel) const {
  const Rect place = layout_.placeOf(panel);
  return {place.x * zoom_, place.y * zoom_, place.width * zoom_, place.height * zoom_};
}

void Stage::point(Point position, bool isDown) {
  input_.pointer = position * (1 / zoom_);
  if (isDown && !input_.isDown) {
    input_.wasPressed = isEngaged_ = true;
    input_.pressedAt = input_.pointer;
  }
  input_.wasClicked |= input_.isDown && !isDown;
  input_.isDown = isDown;
  if (position.x < 0 && !isDown) isEngaged_ = false;
}

// A reader who is only scrolling past keeps the wheel.
bool Stage::scroll(Point delta, bool zooms) {
  if (!needs_.wheel || !(zooms || isEngaged_)) return false;
  input_.wheel = input_.wheel + delta;
  input_.wheelZooms = zooms;
  return true;
}

bool Stage::press(std::string_view key) {
  const bool isShortcut = std::count(needs_.shortcuts.begin(), needs_.shortcuts.end(), key) > 0;
  if (!(needs_.keys || isShortcut) || key == "Tab") return false;
  input_.keys.emplace_back(key);
  return true;
}

void Stage::draw(Graphics& graphics, Rect area, float unit, float elapsedMs) {
  if (area.isEmpty()) return;
  const LayoutRequest wanted = request();
  layout_ = arrange(wanted, area.width / options_.scale, area.height / options_.scale);
  zoom_ = options_.scale * layout_.zoom;
  const std::size_t step = player_->step();

  Canvas canvas(graphics, theme(), Point{area.x, area.y} * unit, unit * zoom_);
  needs_ = {};
  Scene scene{canvas,
              cards_,
              *player_,
              usage_,
              options_,
              input_,
              needs_,
              elapsedMs,
              layout_.isCompact,
              wanted.panels.has(Panel::Variables)};
  canvas.pushClip({0, 0, area.width / zoom_, area.height / zoom_});
  cards_.beginFrame();
  for (std::size_t i = 0; i < kPanelCount; ++i) drawView(scene, static_cast<Panel>(i));
  cards_.draw(scene, step);
  canvas.popClip();

  needs_.anotherFrame |= player_->step() != step;  // The timeline has moved the player.
  input_ = {.pointer = input_.pointer, .pressedAt = input_.pressedAt, .isDown = input_.isDown};
}

void Stage::drawView(Scene& scene, Panel panel) {
  View* view = views_[static_cast<std::size_t>(panel)].get();
  if (view == nullptr || layout_.placeOf(panel).isEmpty()) return;
  if (!loadedViews_.has(panel)) view->load(player_->trace());
  loadedViews_.set(panel);
  cards_.enterPanel(static_cast<int>(panel));
  view->draw(scene, layout_.placeOf(panel));
}

}  // namespace loopscope::ui
