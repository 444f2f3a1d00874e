#include "hosts/browser/page/gestures.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "base/text.h"
#include "program/written_inputs.h"

namespace loopscope::hosts::browser {

namespace {

constexpr double kKeystrokeMs = 100;
constexpr double kSecondClickMs = 100;
constexpr double kReportMs = 8;  // A common mouse reports 125 times a second.
constexpr double kUsualSweepMs = 200;
constexpr std::size_t kMostActs = 100'000;

bool isFromServer(InputKind kind) {
  return kind == InputKind::Message || kind == InputKind::Disconnect;
}

void addKeystrokes(const Input& typing, std::vector<Act>& acts) {
  double time = typing.time;
  for (std::size_t offset = 0; offset < typing.text.size(); time += kKeystrokeMs) {
    const std::size_t start = offset;
    text::nextCodePoint(typing.text, offset);
    acts.push_back({{InputKind::Key, time, typing.selector, typing.text.substr(start, offset - start)}});
  }
}

void addWay(Input input, double usualMs, std::vector<Act>& acts) {
  const header::Way way = header::readWay(input.text).value_or(header::Way());
  const double start = input.time;
  const double ms = way.ms.value_or(usualMs);
  const int reports = static_cast<int>(std::ceil(ms / kReportMs));
  input.text = way.to;
  for (int report = 0; report < reports; ++report) {
    acts.push_back({input, report * kReportMs / ms});
    input.time += kReportMs;
  }
  input.time = start + ms;
  acts.push_back({input});
}

void addActs(const Input& input, std::vector<Act>& acts) {
  switch (input.kind) {
    case InputKind::Type: return addKeystrokes(input, acts);
    case InputKind::DoubleClick:
      for (const double time : {input.time, input.time + kSecondClickMs})
        acts.push_back({{InputKind::Click, time, input.selector, {}}});
      return;
    case InputKind::Drag:
      acts.push_back({{InputKind::Press, input.time, input.selector, {}}});
      addWay({InputKind::Move, input.time + kReportMs, {}, input.text}, kUsualSweepMs, acts);
      return acts.push_back({{InputKind::Release, acts.back().input.time + kReportMs, {}, {}}});
    case InputKind::Move: return addWay(input, input.text.empty() ? 0 : kUsualSweepMs, acts);
    case InputKind::Scroll:
    case InputKind::Resize: return addWay(input, 0, acts);
    default: return acts.push_back({input});
  }
}

}  // namespace

std::vector<Act> actsOf(const std::vector<Input>& inputs) {
  std::vector<Act> acts;
  double handsAreFree = 0;
  for (Input input : inputs) {
    if (!isForPage(input.kind) || acts.size() > kMostActs) continue;
    if (isFromServer(input.kind)) {
      acts.push_back({input});
      continue;
    }
    // One person does all this, so nothing happens in the middle of a word or a drag.
    input.time = std::max(input.time, handsAreFree);
    const std::size_t before = acts.size();
    addActs(input, acts);
    if (acts.size() > before) handsAreFree = acts.back().input.time;
  }
  std::ranges::stable_sort(acts, {}, [](const Act& act) { return act.input.time; });
  return acts;
}

}  // namespace loopscope::hosts::browser
