// Frames, scopes and waiting jobs, with arrows to what they hold. Its parts are in ui/memory/.
#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "base/text.h"
#include "model/memory_store.h"
#include "ui/kit/card.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/memory/box_shape.h"
#include "ui/memory/drawing.h"
#include "ui/memory/sentences.h"
#include "ui/memory/viewport.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr float kLeastSharedWidth = 520;
constexpr float kLeastSharedHeight = 340;
constexpr std::size_t kStepsLookedAround = 120;
constexpr float kMoveMs = 80;
constexpr float kPatienceMs = 250;  // A picture that comes sooner needs no word.
constexpr float kRoomForSentences = 84;
constexpr Font kCaptionFont{Face::Bold, 10.5F};

class MemoryView final : public View {
 public:
  explicit MemoryView(model::MemoryStore& store) : store_(&store) {}

 private:
  void load(const trace::Trace& /*trace*/) override {
    shown_.reset();
    seatings_.clear();
    learnt_.clear();
    folds_.clear();
    drawnAt_.clear();
    pinned_ = 0;
    viewport_ = {};
  }

  // With less than this it takes the whole stage.
  Need need(const Offer& offer) const override {
    const float least = offer.width < kLeastSharedWidth ? 10 * kLeastSharedHeight : kLeastSharedHeight;
    return {least, least + 60, least + 120, least + 200, 0, 4};
  }

  void draw(Scene& scene, Rect area) override {
    const trace::Memory* memory = store_->picture();
    const bool isAwaited = (memory == nullptr || memory->step != scene.player.step()) && !store_->hasFailed();
    awaitedMs_ = isAwaited ? awaitedMs_ + scene.elapsedMs : 0;
    const bool isLate = awaitedMs_ > kPatienceMs;
    scene.needs.anotherFrame |= isAwaited && !isLate;

    const Rect window =
        drawPanel(scene, area, {.badge = isLate ? scene.say("heap.reading") : badgeOf(scene, memory)});
    if (store_->hasFailed() && (memory == nullptr || memory->step != scene.player.step()))
      return drawHint(scene, window, scene.say("heap.failed"));
    if (memory == nullptr || window.isEmpty()) return;
    const bool hasStepped = arrange(scene, *memory, window);
    if (boxes_.empty())
      return drawHint(scene, window, scene.say(memory->isKnown ? "heap.empty" : "heap.unknown"));

    if (hasStepped) scene.needs.anotherFrame = true;
    viewport_.update(scene, window, plan_.size, seatings_.at(memory->thread).largestSize());
    if (hasStepped) revealChange();
    scene.canvas.pushClip(window);
    drawPicture(scene, *memory, window);
    if (isLate) scene.canvas.fill(window, scene.theme().panel.faded(0.6F));
    scene.canvas.popClip();
    viewport_.drawScrollBars(scene);
  }

  static std::string badgeOf(const Scene& scene, const trace::Memory* memory) {
    if (memory == nullptr || scene.trace().threads.size() < 2) return "";
    return std::string(scene.trace().text(scene.trace().threads[memory->thread].name));
  }

  // Makes the boxes and their plan, if anything has changed. Returns whether the step has.
  bool arrange(const Scene& scene, const trace::Memory& memory, Rect window) {
    const Setting setting{std::round(window.width), std::round(window.height), &scene.words()};
    if (std::exchange(setting_, setting) != setting) {
      seatings_.clear();
      learnt_.clear();
      shown_.reset();
    }
    const auto before = std::exchange(shown_, std::pair{memory.step, store_->version()});
    if (before == shown_ && !std::exchange(areFoldsNew_, false)) return false;

    Seating& seating =
        seatings_.try_emplace(memory.thread, Point{window.width, window.height}, scene.words()).first->second;
    learnAround(scene, memory, seating);
    const trace::Memory* previous = memory.step == 0 ? nullptr : store_->fetched(memory.step - 1);
    const bool isComparable = previous != nullptr && previous->isKnown && previous->thread == memory.thread;
    const auto fetch = [&](trace::MemoryId id, std::uint32_t firstSlot) -> const trace::MemoryNode* {
      const trace::OpenedValue* value = store_->open({scene.trace().steps[memory.step], 0, id, firstSlot});
      return value != nullptr && value->isKnown ? &value->node : nullptr;
    };
    boxes_ =
        boxesOf({memory, scene.player, scene.words(), &folds_, isComparable ? previous : nullptr, fetch});
    seating.learn(memory.step, boxes_);
    plan_ = seating.place(boxes_);
    return !before || before->first != memory.step;
  }

  void learnAround(const Scene& scene, const trace::Memory& memory, Seating& seating) {
    const std::size_t last = std::min(memory.step + kStepsLookedAround, scene.player.lastStep());
    for (std::size_t step = memory.step - std::min<std::size_t>(memory.step, kStepsLookedAround);
         step <= last; ++step) {
      const trace::Memory* other = learnt_.contains(step) ? nullptr : store_->fetched(step);
      if (other == nullptr || other->thread != memory.thread) continue;
      learnt_.insert(step);
      seating.learn(step, boxesOf({*other, scene.player, scene.words(), &folds_}));
    }
  }

  // What is revealed last wins, if not all fits: the running call, then what is new, then what was written.
  void revealChange() {
    std::optional<Rect> call;
    std::optional<Rect> made;
    std::optional<Rect> written;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const MemoryBox& box = boxes_[i];
      const Rect area = plan_.places[i].area;
      if (box.role == BoxRole::Call) call = area;
      if (box.isNew && !made) made = area;
      const auto row = std::ranges::find_if(box.rows, &MemoryRow::isChanged);
      if (row != box.rows.end() && !written)
        written = rowArea(box, area, static_cast<std::size_t>(row - box.rows.begin()));
    }
    for (const std::optional<Rect>& part : {call, made, written}) {
      if (part) viewport_.reveal(*part);
    }
  }

  // The plan, with each box on its way from where it was drawn last.
  MemoryPlan glide(Scene& scene) {
    MemoryPlan plan = plan_;
    std::map<BoxKey, Point> corners;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      Rect& area = plan.places[i].area;
      const auto was = drawnAt_.find(boxes_[i].key);
      const Point left = was == drawnAt_.end() ? Point{} : was->second - Point{area.x, area.y};
      if (!scene.options.reducedMotion && std::hypot(left.x, left.y) > 0.5F) {
        const float share = std::exp(-scene.elapsedMs / kMoveMs);
        area.x += left.x * share;
        area.y += left.y * share;
        scene.needs.anotherFrame = true;
      }
      corners[boxes_[i].key] = {area.x, area.y};
    }
    drawnAt_ = std::move(corners);
    return plan;
  }

  void useFold(Scene& scene, const MemoryRow& row, ControlId id, Rect area) {
    const ControlUse use = scene.controls.add(scene, id, viewport_.toStage(area));
    follow(scene, id, use, area);
    if (!use.isUsed) return;
    folds_[row.target] = row.kind == RowKind::Fewer ? 0 : folds_[row.target] + 1;
    areFoldsNew_ = true;
  }

  // What the keys go to comes into view, once, so that the wheel can still take it away.
  void follow(Scene& scene, ControlId id, const ControlUse& use, Rect area) {
    if (!use.hasKeys || std::exchange(focused_, id) == id) return;
    viewport_.reveal(area);
    scene.needs.anotherFrame = true;
  }

  // Returns the box that is pointed at, or else the one that was clicked.
  std::optional<std::size_t> addControls(Scene& scene, const MemoryPlan& plan, Rect window) {
    std::optional<std::size_t> pointed;
    const BoxKey wasPinned = scene.input.clicked(window) ? std::exchange(pinned_, 0) : pinned_;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const MemoryBox& box = boxes_[i];
      const Rect area = plan.places[i].area;
      if (!box.title.empty()) {
        const ControlId id{ControlKind::Button, Panel::Memory, box.key};
        const ControlUse use = scene.controls.add(scene, id, viewport_.toStage(area));
        follow(scene, id, use, area);
        if (use.isPointedAt && !scene.input.isTouch) pointed = i;
        if (use.hasKeys) pointed = i;
        if (use.isUsed) pinned_ = wasPinned == box.key ? 0 : box.key;
        // On a phone, Why? would take the code's place at each tap.
        if (use.isUsed && box.job != 0 && pinned_ != 0 && !scene.input.isTouch)
          scene.player.select({.job = box.job});
      }
      for (std::size_t row = 0; row < box.rows.size(); ++row) {
        const MemoryRow& fold = box.rows[row];
        if (!fold.isFold() && fold.kind != RowKind::FoldedObject) continue;
        const std::uint64_t number =
            fold.kind == RowKind::FoldedObject ? (std::uint64_t{i} << 32U) + row : box.key;
        const ControlKind kind = fold.kind == RowKind::More ? ControlKind::Fold : ControlKind::Value;
        useFold(scene, fold, {kind, Panel::Memory, fold.kind == RowKind::Fewer ? ~number : number},
                rowArea(box, area, row));
      }
    }
    const auto pinned = std::ranges::find(boxes_, pinned_, &MemoryBox::key);
    if (pointed || pinned == boxes_.end()) return pointed;
    return static_cast<std::size_t>(pinned - boxes_.begin());
  }

  // Those that leave the box, or only that of the row under the pointer, and all that lead to it from a root.
  std::vector<bool> arrowsAround(std::size_t box, const std::vector<MemoryArrow>& arrows,
                                 const MemoryPlan& plan, Point pointer) const {
    std::vector<bool> isLit(arrows.size());
    for (std::size_t i = 0; i < arrows.size(); ++i) {
      if (arrows[i].from != box ||
          !rowArea(boxes_[box], plan.places[box].area, arrows[i].row).contains(pointer))
        continue;
      isLit[i] = true;
      return isLit;
    }
    // A waiting job lights all that it keeps alive.
    for (const bool goesBack : {true, false}) {
      std::vector<std::size_t> queue{box};
      for (std::size_t next = 0; next < queue.size(); ++next) {
        for (std::size_t i = 0; i < arrows.size(); ++i) {
          if ((goesBack ? arrows[i].to : arrows[i].from) != queue[next]) continue;
          isLit[i] = true;
          const std::size_t other = goesBack ? arrows[i].from : arrows[i].to;
          const bool goesOn = boxes_[other].role == BoxRole::Heap && (goesBack || boxes_[box].job != 0);
          if (goesOn && std::ranges::count(queue, other) == 0) queue.push_back(other);
        }
      }
    }
    return isLit;
  }

  void drawPicture(Scene& scene, const trace::Memory& memory, Rect window) {
    const MemoryPlan plan = glide(scene);
    const std::vector<MemoryArrow> arrows = arrowsOf(boxes_, plan);
    const std::optional<std::size_t> chosen = addControls(scene, plan, window);
    const Point pointer = scene.input.isTouch ? Point{-1, -1} : viewport_.toPicture(scene.input.pointer);
    const std::vector<bool> isLit =
        chosen ? arrowsAround(*chosen, arrows, plan, pointer) : std::vector<bool>();
    std::set<std::size_t> litBoxes;
    for (std::size_t i = 0; i < isLit.size(); ++i) {
      if (isLit[i]) litBoxes.insert({arrows[i].from, arrows[i].to});
    }

    Canvas canvas = viewport_.canvasOf(scene);
    drawCaptions(scene, canvas);
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const Rect area = plan.places[i].area;
      const Rect seen = viewport_.toStage(area);
      if (seen.isEmpty()) continue;
      const Emphasis emphasis = chosen == i || litBoxes.contains(i) ? Emphasis::Lit : Emphasis::Plain;
      const std::vector<std::size_t> cutRows = drawMemoryBox(scene, canvas, boxes_[i], area, emphasis);
      if (chosen == i) explain(scene, memory, boxes_[i], cutRows, seen, window);
    }
    for (std::size_t i = 0; i < arrows.size(); ++i) {
      const Emphasis emphasis = litBoxes.empty() ? Emphasis::Plain
                                : isLit[i]       ? Emphasis::Lit
                                                 : Emphasis::Dimmed;
      drawMemoryArrow(canvas, arrows[i], boxes_[arrows[i].from], emphasis);
    }
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      if (boxes_[i].isUnreachable) drawUnreachableLabel(scene, canvas, plan.places[i].area);
    }
  }

  void drawCaptions(const Scene& scene, Canvas& canvas) const {
    std::set<std::string_view> drawn;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const BoxRole role = boxes_[i].role;
      const std::string_view key = role == BoxRole::Heap      ? "heap.objects"
                                   : role == BoxRole::Waiting ? "heap.waiting"
                                                              : "heap.variables";
      if (!drawn.insert(key).second) continue;
      const Point corner = role == BoxRole::Heap ? Point{plan_.columns[1].x, 0}
                                                 : Point{0, plan_.places[i].area.y - kCaptionHeight};
      canvas.text({corner.x + 2, corner.y + 1, 150, kCaptionHeight - 3}, scene.say(key), kCaptionFont,
                  scene.theme().muted);
    }
  }

  // Along the panel's foot or top, where it hides least of the arrows that it speaks of.
  static void explain(Scene& scene, const trace::Memory& memory, const MemoryBox& box,
                      const std::vector<std::size_t>& cutRows, Rect seen, Rect window) {
    constexpr std::size_t kMostCutRows = 3;
    std::vector<TipLine> lines;
    if (scene.canvas.measure(box.title, kBoxTitleFont) > kWidestTitle)
      lines.push_back({box.title, Face::BoldCode});
    scene.needs.pointedSite = box.source;
    if (box.job != 0) {
      const Card card = waitingCard(scene, box.job);
      lines = describe(scene, card);
      lines.resize(2);
      scene.needs.pointedSite = card.name.source;
    }
    for (std::size_t i = 0; i < std::min(cutRows.size(), kMostCutRows); ++i)
      lines.push_back({text::concat(box.rows[cutRows[i]].name, ": ", box.rows[cutRows[i]].text), Face::Code});
    for (std::string& sentence : MemorySentences(memory, scene.player, scene.words()).about(box))
      lines.push_back({std::move(sentence)});
    const bool isLow =
        seen.bottom() > window.bottom() - kRoomForSentences && seen.y > window.y + kRoomForSentences;
    scene.tip.show({window.right(), isLow ? window.y - 28 : window.bottom(), 0, isLow ? 0.0F : 4.0F},
                   std::move(lines));
  }

  // The window's size and the language. Boxes get new seats when one of them changes.
  using Setting = std::tuple<float, float, const teach::Catalogue*>;

  model::MemoryStore* store_;
  Setting setting_;
  std::map<trace::ThreadId, Seating> seatings_;
  std::set<std::size_t> learnt_;
  std::optional<std::pair<std::uint32_t, unsigned>> shown_;  // The step and the store's version of `boxes_`.
  std::vector<MemoryBox> boxes_;
  MemoryPlan plan_;
  MemoryFolds folds_;
  bool areFoldsNew_ = false;

  Viewport viewport_;
  std::map<BoxKey, Point> drawnAt_;
  std::optional<ControlId> focused_;
  BoxKey pinned_ = 0;
  float awaitedMs_ = 0;
};

}  // namespace

std::unique_ptr<View> makeMemoryView(model::MemoryStore& store) {
  return std::make_unique<MemoryView>(store);
}

}  // namespace loopscope::ui
