#include "tutor/puzzles/draft.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.h"
#include "tutor/puzzles/cast.h"
#include "tutor/puzzles/layout.h"

namespace loopscope::tutor::puzzles {
namespace {

constexpr Size kSizes[kHighestLevel] = {
    {.scenes = {1, 1}, .asides = {0, 1}, .nestings = 0, .lines = {4, 8}, .printed = {3, 5}},
    {.scenes = {1, 1}, .asides = {0, 2}, .nestings = 1, .lines = {9, 17}, .printed = {4, 7}},
    {.scenes = {1, 2}, .asides = {1, 2}, .nestings = 1, .lines = {15, 25}, .printed = {6, 9}},
    {.scenes = {1, 2}, .asides = {1, 2}, .nestings = 2, .lines = {22, 33}, .printed = {8, 12}},
    {.scenes = {2, 3}, .asides = {0, 2}, .nestings = 3, .lines = {30, 40}, .printed = {10, 14}},
};

// A long scene fits less often than a short one, and would be rare if it had only one try.
constexpr int kTriesOfAScene = 24;

constexpr std::string_view kDivider = "\n---";

// Whether it is only statements, which a function of the story could hold.
bool isLoose(const Rule& scene) {
  return scene.text.find("function") == std::string_view::npos;
}

bool catches(const Rule& rule, std::string_view belief) {
  const auto traps = text::split(rule.traps, ' ');
  return !belief.empty() && std::ranges::find(traps, belief) != traps.end();
}

std::vector<const Rule*> rulesFor(std::string_view symbol, Topic topic, int level) {
  std::vector<const Rule*> found;
  for (const Rules rules : {commonRules(), rulesOf(topic)}) {
    for (const Rule& rule : rules) {
      if (rule.symbol == symbol && rule.level <= level) found.push_back(&rule);
    }
  }
  return found;
}

// Mostly one of this very level, so that a higher level is harder and not only longer.
const Rule* pickMainScene(Topic topic, int level, Dice& dice) {
  std::vector<const Rule*> tickets;
  for (const Rule* scene : rulesFor("scene", topic, level)) {
    if (scene->level >= level - 1) tickets.insert(tickets.end(), scene->level == level ? 4 : 1, scene);
  }
  return dice.pick(tickets);
}

bool isMessage(std::string_view form) {
  return form.find(' ') != std::string_view::npos && !form.starts_with('[');
}

class Writer {
 public:
  Writer(Topic topic, int level, const Theme& theme, Dice& dice)
      : topic_(topic), level_(level), dice_(&dice), cast_(theme), nestingsLeft_(sizeOf(level).nestings) {}

  std::optional<Draft> write(const Rule* mainScene) {
    Script script{.isForNode = topic_ == Topic::Node, .isCompact = level_ == 1};
    script.prefersBlocks = dice_->oneIn(5);
    for (const std::string_view symbol : plan(mainScene)) {
      const bool isChapter = symbol == "scene" && level_ >= 3 && isLoose(*scenes_.back()) && dice_->oneIn(3);
      script.parts.push_back(expand(isChapter ? "chapter" : symbol, {}));
    }
    // Most traps need a line that the script prints after them.
    if (!text::split(script.parts.back(), '\n').back().starts_with("console.log"))
      script.parts.push_back(expand("say", {}));
    // Only a run tells how many lines it prints, but most that would be too few or too many need none.
    const Range printed = sizeOf(level_).printed;
    if (isStuck_ || !Range{printed.least - 1, printed.most}.holds(messages_)) return {};
    script.declarations = std::move(declarations_);
    return Draft{layOut(script), std::move(used_)};
  }

 private:
  using Roles = std::map<std::string_view, Forms>;

  std::size_t roll(Range range) { return range.least + dice_->below(range.most - range.least + 1); }

  // The symbols of the script's top level.
  std::vector<std::string_view> plan(const Rule* mainScene) {
    std::vector<const Rule*> others = rulesFor("scene", topic_, level_);
    std::erase(others, mainScene);
    Range scenes = sizeOf(level_).scenes;
    // One from the level below is too easy to stand alone.
    if (mainScene->level < level_) scenes.least = std::min<std::size_t>(2, scenes.most);
    for (std::size_t count = roll(scenes); count > 1; --count) scenes_.push_back(dice_->take(others));
    scenes_.insert(scenes_.begin() + static_cast<std::ptrdiff_t>(dice_->below(scenes_.size() + 1)),
                   mainScene);

    std::vector<std::string_view> unplaced(scenes_.size(), "scene");
    unplaced.insert(unplaced.end(), roll(sizeOf(level_).asides), "aside");
    if (dice_->oneIn(3)) unplaced.emplace_back("say");
    std::vector<std::string_view> symbols;
    while (!unplaced.empty()) symbols.push_back(dice_->take(unplaced));
    return symbols;
  }

  std::string expand(std::string_view symbol, Roles roles) {
    const std::vector<const Rule*> rules = rulesFor(symbol, topic_, level_);
    if (rules.empty()) return giveUp();
    const Rule* const rule = symbol == "scene" ? scenes_.back() : dice_->pick(rules);
    if (symbol == "scene") scenes_.pop_back();
    used_.push_back(rule);

    std::string_view text = text::trim(rule->text);
    if (const std::size_t divider = text.find(kDivider); divider != std::string_view::npos) {
      std::string declaration = fill(text.substr(0, divider), roles);
      declarations_.push_back(std::move(declaration));
      text.remove_prefix(divider + kDivider.size());
    }
    return fill(text, roles);
  }

  std::string fill(std::string_view text, Roles& roles) {
    std::vector<std::string> lines;
    for (const std::string_view line : text::split(text, '\n')) {
      std::string filled = fillLine(line, roles);
      if (!text::trim(filled).empty()) lines.push_back(std::move(filled));
    }
    return text::join(lines, "\n");
  }

  std::string fillLine(std::string_view line, Roles& roles) {
    const std::string_view indent = line.substr(0, line.find_first_not_of(' '));
    std::string filled;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at] != '<' || line[at + 1] == ' ' || line[at + 1] == '=') {
        filled += line[at];
        continue;
      }
      const std::size_t end = line.find('>', at);
      for (const char letter : fillHole(line.substr(at + 1, end - at - 1), roles)) {
        filled += letter;
        if (letter == '\n') filled += indent;
      }
      at = end;
    }
    return filled;
  }

  std::string fillHole(std::string_view hole, Roles& roles) {
    if (hole.starts_with('!')) {
      const auto [habit, isNew] = habits_.try_emplace(hole);
      if (isNew) habit->second = expand(hole.substr(1), {});
      return habit->second;
    }
    if (hole.starts_with('?')) {
      if (nestingsLeft_ == 0 || !dice_->oneIn(3)) return {};
      --nestingsLeft_;
      hole.remove_prefix(1);
    }
    hole = dice_->pick(text::split(hole, '|'));
    if (hole.front() <= '9') return std::string(hole);
    if (const auto words = text::split(hole, '.'); words.size() == 2) {
      const Forms& forms = formsOf(words[0], roles);
      if (!forms.contains(words[1])) return giveUp();
      const std::string& form = forms.at(words[1]);
      if (isMessage(form)) messages_ += form.starts_with('`') ? 2 : 1;
      return form;
    }
    const auto words = text::split(hole, ' ');
    Roles given;
    if (words.size() == 2) given["a"] = formsOf(words[1], roles);
    return expand(words[0], std::move(given));
  }

  const Forms& formsOf(std::string_view role, Roles& roles) {
    const auto [place, isNew] = roles.try_emplace(role);
    if (isNew) place->second = cast_.take(role, *dice_);
    return place->second;
  }

  std::string giveUp() {
    isStuck_ = true;
    return {};
  }

  Topic topic_;
  int level_;
  Dice* dice_;
  Cast cast_;
  std::size_t nestingsLeft_;
  std::vector<const Rule*> scenes_;  // Planned, and not yet written.
  std::vector<const Rule*> used_;
  std::vector<std::string> declarations_;
  std::map<std::string_view, std::string> habits_;
  std::size_t messages_ = 0;  // One about an item of a list counts twice.
  bool isStuck_ = false;      // The theme has run out of words.
};

bool fits(const Draft& draft, const Size& size) {
  const auto lines = text::split(text::trim(draft.code), '\n');
  return size.lines.holds(lines.size()) && std::ranges::all_of(lines, isReadable) &&
         std::ranges::any_of(draft.rules, [](const Rule* rule) { return !rule->traps.empty(); });
}

}  // namespace

const Size& sizeOf(int level) {
  return kSizes[level - 1];
}

Rules rulesOf(Topic topic) {
  switch (topic) {
    case Topic::Stack: return stackRules();
    case Topic::Timers: return timerRules();
    case Topic::Promises: return promiseRules();
    case Topic::Await: return awaitRules();
    case Topic::Events: return eventRules();
    case Topic::Node: return nodeRules();
  }
  return {};
}

bool Draft::plants(std::string_view belief) const {
  return std::ranges::any_of(rules, [&](const Rule* rule) { return catches(*rule, belief); });
}

std::optional<Draft> writeDraft(Topic topic, int level, Dice& dice) {
  const Theme& theme = themes()[dice.below(themes().size())];
  const Rule* const mainScene = pickMainScene(topic, level, dice);
  for (int tries = 0; tries < kTriesOfAScene; ++tries) {
    std::optional<Draft> draft = Writer(topic, level, theme, dice).write(mainScene);
    if (draft && fits(*draft, sizeOf(level))) return draft;
  }
  return {};
}

bool canPlant(Topic topic, int level, std::string_view belief) {
  const auto plants = [&](const Rule& rule) { return rule.level <= level && catches(rule, belief); };
  return std::ranges::any_of(rulesOf(topic), plants) || std::ranges::any_of(commonRules(), plants);
}

}  // namespace loopscope::tutor::puzzles
