// The grammar of the puzzles. A rule is JavaScript with holes:
//
//   <zero>          Any rule for that symbol.
//   <?nested>       The same or nothing. A level allows only so many of these.
//   <!settled>      A habit of the author: the same text throughout the puzzle.
//   <say|micro>     One of these. A number stands for itself.
//   <a.done>        A form of the theme's entry that has this role in the rule: see cast.cpp.
//   <later b>       A rule whose `a` is this rule's `b`.
//
// What stands above a line of `---` is declared at the top of the script, and only once. Callbacks are
// written as blocks, which layout.cpp shortens.
//
// Roles such as `a` and `goal` get new entries in each use of a rule, and keep them throughout it.
//
// A topic gives three symbols: a `scene` is one of its ideas, an `aside` is a statement to go beside scenes,
// and `nested` is one to go inside a callback.
#pragma once

#include <span>
#include <string_view>

namespace loopscope::tutor::puzzles {

struct Rule {
  std::string_view symbol;
  int level = 1;           // The lowest that may use it.
  std::string_view traps;  // The ids of the beliefs that it is meant to catch, between spaces.
  std::string_view text;
};

using Rules = std::span<const Rule>;

Rules commonRules();
Rules stackRules();
Rules timerRules();
Rules promiseRules();
Rules awaitRules();
Rules eventRules();
Rules nodeRules();

}  // namespace loopscope::tutor::puzzles
