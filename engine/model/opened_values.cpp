#include "model/opened_values.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

#include "base/text.h"
#include "model/memory_store.h"

namespace loopscope::model {
namespace {

using trace::ValuePlace;

constexpr std::string_view kLinePrefix = "line ";

// One run of the program answers for all of these steps, so that playing seldom waits.
constexpr std::size_t kStepsBehind = 4;
constexpr std::size_t kStepsAhead = 10;
constexpr std::size_t kMostPlacesAskedAhead = 8;

std::optional<std::size_t> lineOf(std::string_view key) {
  if (!key.starts_with(kLinePrefix)) return std::nullopt;
  std::size_t index = 0;
  std::from_chars(key.data() + kLinePrefix.size(), key.data() + key.size(), index);
  return index;
}

std::span<const trace::StackEntry> framesWithVariables(const trace::Trace& trace,
                                                       const trace::ThreadState& thread) {
  auto first = thread.stack.end();
  for (std::size_t count = 0; first != thread.stack.begin() && count < trace::kFramesWithVariables;) {
    if (trace.frames[(--first)->frame].kind != trace::FrameKind::Api) ++count;
  }
  return {first, thread.stack.end()};
}

}  // namespace

std::string OpenedValues::keyOfLine(std::size_t index) const {
  const std::vector<trace::ConsoleLine>& lines = session_->console();
  return index < lines.size() && lines[index].objectsStep != 0 ? text::concat(kLinePrefix, index) : "";
}

std::string OpenedValues::keyOfVariable(trace::VariableId id) const {
  const trace::Trace& trace = session_->player().trace();
  const trace::Variable& variable = trace.variables[id];
  const std::string_view function = trace.text(trace.frames[variable.frame].name);
  // Each level of a recursion has variables of its own.
  std::size_t level = 0;
  for (const trace::StackEntry& entry : session_->player().state().threads[variable.thread].stack) {
    if (variable.frame == 0) break;
    if (trace.text(trace.frames[entry.frame].name) == function) ++level;
    if (entry.frame == variable.frame) break;
  }
  std::string key = text::concat("variable ", static_cast<int>(variable.thread), ' ', level, ' ',
                                 trace.text(variable.name), ' ', function);
  std::ranges::replace(key, kKeySeparator, ' ');
  return key;
}

void OpenedValues::use(std::string_view key) {
  refresh();
  const std::string_view rootKey = key.substr(0, key.find(kKeySeparator));
  const auto found = roots_.find(rootKey);
  if (found == roots_.end()) {
    const std::optional<std::size_t> line = lineOf(key);
    if (key.empty() || key != rootKey || (line && keyOfLine(*line) != key)) return;
    Root& root = roots_[std::string(key)];
    root.open.emplace(key, 1);
    root.tree = {.key = std::string(key), .isOpen = true};
    root.line = line;
    if (line) root.lineText = session_->console()[*line].text;
  } else if (key == rootKey) {
    roots_.erase(found);
  } else {
    Root& root = found->second;
    const auto row = std::ranges::find(root.tree.rows, key, &ValueRow::key);
    if (row == root.tree.rows.end()) return;
    if (row->kind == ValueRowKind::More) ++root.open[row->key.substr(0, key.size() - 1)];
    if (row->canOpen && root.open.erase(row->key) == 0) root.open.emplace(key, 1);
    root.isDone = false;
  }
  isDirty_ = true;
  ++version_;
}

void OpenedValues::closeVariables() {
  std::erase_if(roots_, [](const auto& root) { return !root.second.line; });
  isDirty_ = true;
  ++version_;
}

void OpenedValues::closeAll() {
  roots_.clear();
  closeVariables();
}

const ValueTree* OpenedValues::find(std::string_view key) {
  refresh();
  const auto found = roots_.find(key);
  return found == roots_.end() ? nullptr : &found->second.tree;
}

std::vector<const ValueTree*> OpenedValues::lines() {
  refresh();
  std::vector<const ValueTree*> trees;
  for (const auto& [key, root] : roots_) {
    if (root.line) trees.push_back(&root.tree);
  }
  return trees;
}

const std::vector<OpenVariable>& OpenedValues::variables() {
  refresh();
  return variables_;
}

bool OpenedValues::update(const teach::Catalogue& words) {
  words_ = &words;
  refresh();
  return std::exchange(updatedVersion_, version_) != version_;
}

void OpenedValues::refresh() {
  const Player& player = session_->player();
  const Moment now{session_->runNumber(), player.step(), memory_->version(), words_};
  if (now == known_ && !isDirty_) return;
  isDirty_ = false;
  const Moment before = std::exchange(known_, now);
  if (before.run != now.run) followRun();
  variables_.clear();
  if (roots_.empty()) return;

  for (auto& [key, root] : roots_) {
    root.isDone &= before.words == now.words;
    if (root.line)
      read(root, ValuePlace::ofLog(player.trace().steps[session_->console()[*root.line].objectsStep]));
  }
  for (std::size_t thread = 0; thread < player.state().threads.size(); ++thread) {
    readVariables(player.replay().globals(static_cast<trace::ThreadId>(thread)));
    for (const trace::StackEntry& entry : framesWithVariables(player.trace(), player.state().threads[thread]))
      readVariables(player.replay().variables(entry.frame));
  }
}

// A line stays open if the new run prints the same there, as it does after a click on the page.
void OpenedValues::followRun() {
  const auto isGone = [&](const auto& entry) {
    const Root& root = entry.second;
    return root.line &&
           (keyOfLine(*root.line).empty() || session_->console()[*root.line].text != root.lineText);
  };
  if (std::erase_if(roots_, isGone) > 0) ++version_;
  for (auto& [key, root] : roots_) {
    root.shownPlace.reset();
    root.places.clear();
  }
}

void OpenedValues::readVariables(const std::vector<trace::VariableState>& states) {
  const Player& player = session_->player();
  for (const trace::VariableState& state : states) {
    const auto found = roots_.find(keyOfVariable(state.variable));
    if (found == roots_.end()) continue;
    Root& root = found->second;
    if (state.holdsObject) {
      read(root, ValuePlace::ofVariable(player.trace().steps[player.step()], state.variable));
    } else {
      root.shownPlace.reset();
      show(root, {}, false);
    }
    variables_.push_back({state, &root.tree});
  }
}

void OpenedValues::read(Root& root, const ValuePlace& place) {
  const bool isSamePlace = root.shownPlace == place;
  if (isSamePlace && root.isDone) return;
  ValueReading reading = readValue(*memory_, place, root.tree.key, root.open, *words_);
  root.isDone = reading.isWhole;
  if (reading.isWhole) root.places = std::move(reading.places);
  if (!root.line) root.isDone &= markChanges(root, place.variable, reading.rows);
  if (!root.line && !root.isDone) askAhead(root, place.variable);

  // Rows that came and went at each step would be hard to follow.
  const bool keepsRows = !reading.isWhole && !isSamePlace && !root.tree.rows.empty();
  root.shownPlace = keepsRows ? std::nullopt : std::optional(place);
  show(root, keepsRows ? root.tree.rows : std::move(reading.rows), keepsRows);
}

// False while the step before is on its way.
bool OpenedValues::markChanges(const Root& root, trace::VariableId variable, std::vector<ValueRow>& rows) {
  const Player& player = session_->player();
  if (player.step() == 0) return true;
  const auto place = ValuePlace::ofVariable(player.trace().steps[player.step() - 1], variable);
  const ValueReading before = readValue(*memory_, place, root.tree.key, root.open, *words_);
  if (!before.isWhole) return false;
  // Coming into view is no change.
  const trace::OpenedValue* value = memory_->open(place);
  if (value == nullptr || !value->isKnown || value->node.id == 0) return true;

  std::map<std::string_view, std::string_view> texts;
  for (const ValueRow& row : before.rows) texts.emplace(row.key, row.text);
  for (ValueRow& row : rows) {
    const auto old = texts.find(row.key);
    const bool isValue = row.kind == ValueRowKind::Property || row.kind == ValueRowKind::Internal;
    row.justChanged = isValue && (old == texts.end() || old->second != row.text);
  }
  return true;
}

// An object keeps its id, so the places of the last reading are likely to be those of the steps around.
void OpenedValues::askAhead(const Root& root, trace::VariableId variable) {
  const Player& player = session_->player();
  const bool asksWidely = root.places.size() <= kMostPlacesAskedAhead;
  const std::size_t first =
      player.step() - std::min<std::size_t>(player.step(), asksWidely ? kStepsBehind : 1);
  const std::size_t last = std::min(player.step() + (asksWidely ? kStepsAhead : 0), player.lastStep());
  for (std::size_t step = first; step <= last; ++step) {
    for (ValuePlace place : root.places) {
      place.event = player.trace().steps[step];
      if (place.variable != 0) place.variable = variable;
      memory_->open(place);
    }
  }
}

void OpenedValues::show(Root& root, std::vector<ValueRow> rows, bool isStale) {
  if (rows == root.tree.rows && isStale == root.tree.isStale) return;
  root.tree.rows = std::move(rows);
  root.tree.isStale = isStale;
  ++version_;
}

}  // namespace loopscope::model
