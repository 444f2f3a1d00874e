#include "ui/stage.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "ui/diagram/deadlock_circle.h"
#include "ui/diagram/glossary_marks.h"
#include "ui/diagram/paths.h"
#include "ui/diagram/tabs.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

std::vector<std::size_t> hashesOfSources(const trace::Trace& trace) {
  std::vector<std::size_t> hashes;
  hashes.reserve(trace.files.rows.size());
  for (const trace::SourceFile& file : trace.files.rows)
    hashes.push_back(std::hash<std::string_view>()(trace.text(file.text)));
  return hashes;
}

// An input may make a program load more files.
bool isSameProgram(const std::vector<std::size_t>& some, const std::vector<std::size_t>& others) {
  const std::size_t shared = std::min(some.size(), others.size());
  return shared > 1 &&
         std::equal(some.begin(), some.begin() + static_cast<std::ptrdiff_t>(shared), others.begin());
}

}  // namespace

Stage::Stage(model::Player& player) : player_(&player) {
  for (const Panel panel : enums::kAll<Panel>) views_[static_cast<std::size_t>(panel)] = makeView(panel);
  player.onLoad([this] { takeRun(); });
}

void Stage::readMemoryFrom(model::MemoryStore& store) {
  views_[static_cast<std::size_t>(Panel::Memory)] = makeMemoryView(store);
}

void Stage::takeRun() {
  const std::vector<std::size_t> before = std::exchange(sources_, hashesOfSources(player_->trace()));
  isProgramNew_ |= !isSameProgram(before, sources_);
  isRunNew_ = true;
  usage_.reset();
  loadedViews_ = {};
  cards_.reset();
  if (isProgramNew_) folds_.closeAll();
}

const Usage& Stage::usage() {
  if (!usage_ || usageWords_ != options_.words) usage_ = usageOf(*player_, *options_.words);
  usageWords_ = options_.words;
  return *usage_;
}

View& Stage::viewOf(Panel panel) {
  View& view = *views_[static_cast<std::size_t>(panel)];
  if (!loadedViews_.has(panel)) view.load(player_->trace());
  loadedViews_.set(panel);
  return view;
}

PanelSet Stage::panels() {
  const PanelSet used = usage().panels;
  PanelSet panels = options_.panels.value_or(used);
  // These would be empty frames, whatever the options ask.
  for (const Panel panel : {Panel::Awaiting, Panel::NextFrame, Panel::NextTicks, Panel::Workers, Panel::Pool,
                            Panel::Shared, Panel::Cores, Panel::Requests, Panel::Streams, Panel::Alive})
    panels.set(panel, panels.has(panel) && used.has(panel));
  const bool canShowMemory = views_[static_cast<std::size_t>(Panel::Memory)] != nullptr;
  panels.set(Panel::Memory, canShowMemory && (panels.has(Panel::Memory) || options_.showsMemory));
  panels.remove(options_.hiddenPanels);
  return panels;
}

Rect Stage::placeOf(Panel panel) const {
  const Rect place = layout_.placeOf(panel);
  return {place.x * zoom(), place.y * zoom(), place.width * zoom(), place.height * zoom()};
}

Stage::Setting Stage::settingAt(float width, float height) {
  Setting setting{width, height, panels(), arrangement_, options_.words};
  if (folds_.openedPanel()) setting.arrangement.filling = folds_.openedPanel();
  return setting;
}

LayoutRequest Stage::requestFor(const Setting& setting) {
  const auto needOf = [this, showsVariables = setting.panels.has(Panel::Variables)](Panel panel, Style style,
                                                                                    float width) {
    return viewOf(panel).need({usage(), style, width, showsVariables});
  };
  return {setting.panels,
          needOf,
          setting.arrangement,
          usage().isAboutPromises,
          usage().node.isAboutStayingAlive,
          usage().node.requests > 0};
}

// An input makes a new run of the same program. The page then stays where it is, under the pointer.
void Stage::layOut(const Setting& setting) {
  if (setting == setting_ && !isRunNew_) return;
  Setting before = std::exchange(setting_, setting);
  before.panels = setting.panels;
  const bool keepsPage = isRunNew_ && !isProgramNew_ && before == setting && layout_.shows(Panel::Page) &&
                         setting.panels.has(Panel::Page);
  layout_ = keepsPage ? rearrangeDiagram(requestFor(setting), layout_)
                      : arrange(requestFor(setting), setting.width, setting.height);
  isRunNew_ = isProgramNew_ = false;
}

// Whoever switches the panel on wants to see it, whatever was chosen before.
void Stage::followMemorySwitch() {
  const bool hasMemory = panels().has(Panel::Memory);
  if (std::exchange(hadMemory_, hasMemory).value_or(hasMemory) == hasMemory) return;
  arrangement_.closed.set(Panel::Memory, false);
  arrangement_.filling.reset();
  folds_.closeAll();
}

void Stage::toggleFilling(Panel panel) {
  // The memory takes the stage unasked where it cannot share it, and must be closed to give it back.
  if (panel == Panel::Memory) {
    Setting shared = setting_;
    shared.arrangement.filling.reset();
    const bool wouldKeepStage = arrange(requestFor(shared), shared.width, shared.height).filling == panel;
    arrangement_.closed.set(panel, layout_.filling == panel && wouldKeepStage);
  }
  arrangement_.filling = layout_.filling == panel ? std::nullopt : std::optional(panel);
  folds_.closeAll();
}

// A panel that cannot share the stage with the diagram gets all of it.
void Stage::useTab(Panel panel) {
  if (layout_.filling) return toggleFilling(panel);
  const bool isShown = layout_.shows(panel);
  if (panel == Panel::Memory) return arrangement_.closed.set(panel, isShown);
  Setting wished = setting_;
  wished.arrangement.closed.set(panel, isShown);
  wished.arrangement.opened = isShown ? std::nullopt : std::optional(panel);
  if (isShown || arrange(requestFor(wished), wished.width, wished.height).shows(panel)) {
    arrangement_ = wished.arrangement;
  } else {
    toggleFilling(panel);
  }
}

void Stage::draw(Graphics& graphics, Rect area, float unit, float elapsedMs) {
  if (area.isEmpty()) return;
  const auto settingNow = [&] {
    return settingAt(area.width / options_.scale, area.height / options_.scale);
  };
  const Input input = input_.take(zoom());
  followMemorySwitch();
  layOut(settingNow());
  const std::size_t step = player_->step();
  if (std::exchange(drawnStep_, step) != step) controls_.forgetTap();

  const bool wasTyping = std::exchange(needs_, {}).keys;
  tip_ = {};
  Input sceneInput = valueSheet_.shield(input);
  Canvas canvas(graphics, theme(), Point{area.x, area.y} * unit, unit * zoom());
  Scene scene{.canvas = canvas,
              .cards = cards_,
              .controls = controls_,
              .folds = folds_,
              .tip = tip_,
              .player = *player_,
              .usage = usage(),
              .options = options_,
              .input = sceneInput,
              .needs = needs_,
              .elapsedMs = elapsedMs,
              .isCompact = layout_.style.isCompact,
              .hasSideTitles = layout_.style.hasSideTitles,
              .showsVariables = setting_.panels.has(Panel::Variables),
              .isFilled = layout_.filling.has_value(),
              .values = values_};
  const Rect whole{0, 0, area.width / zoom(), area.height / zoom()};
  canvas.pushClip(whole);
  controls_.beginFrame(input, !wasTyping);
  cards_.beginFrame();
  for (const Panel panel : enums::kAll<Panel>) {
    if (!layout_.shows(panel)) continue;
    scene.panel = panel;
    cards_.enter({panel});
    viewOf(panel).draw(scene, layout_.placeOf(panel));
  }
  drawPaths(scene, layout_);
  const std::optional<Panel> tab = drawTabs(scene, layout_);
  dividers_.draw(scene, layout_, arrangement_);
  cards_.draw(scene, step, [&](Panel from, Panel to) { return pathBetween(layout_, from, to); });
  drawGlossaryMarks(scene, layout_);
  if (!layout_.filling) drawDeadlockCircle(scene, layout_.diagram.isEmpty() ? whole : layout_.diagram);
  sceneInput = input;
  valueSheet_.draw(scene, layout_, whole.inset(kStageMargin));
  controls_.endFrame(scene);
  if (!input.isDown) tip_.draw(canvas, whole.inset(2), scene.words().isRightToLeft());
  canvas.popClip();

  if (layout_.filling && !wasTyping) {
    needs_.shortcuts.emplace_back("Escape");
    if (std::count(input.keys.begin(), input.keys.end(), "Escape") > 0)
      needs_.togglesFilling = layout_.filling;
  }
  if (needs_.togglesFilling) toggleFilling(*needs_.togglesFilling);
  if (tab) useTab(*tab);
  needs_.anotherFrame |= player_->step() != step || settingNow() != setting_;
}

}  // namespace loopscope::ui
