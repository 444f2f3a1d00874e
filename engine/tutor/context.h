// What every part of the tutor works with. It has no engine of its own, so the page can load it apart.
#pragma once

#include <functional>

#include "program/program.h"
#include "teach/orders/choices.h"
#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::tutor {

struct Context {
  std::function<trace::Trace(const Program&)> simulate;
  const teach::Catalogue& words = teach::Catalogue::english();

  // For a search among the program's legal orders. The context must outlive it.
  teach::Runner runnerOf(Program program) const {
    return [this, program = std::move(program)](const teach::ChoiceScript& choices) mutable {
      program.choices = choices;
      return simulate(program);
    };
  }
};

}  // namespace loopscope::tutor
