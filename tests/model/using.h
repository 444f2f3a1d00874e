// An application with an engine that answers only when it is told to, and a clock that the test moves.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "model/application.h"
#include "support/running.h"
#include "trace/memory.h"

namespace loopscope::model {

class PatientEngine : public Engine {
 public:
  void run(Program program, Reply<trace::Trace> reply) override {
    pending(RequestKind::Run) = [this, program, reply] {
      ++runs;
      reply(fails ? std::nullopt : std::optional(hosts::simulate(program)));
    };
  }
  std::optional<loop::RunProgress> progress() const override { return reported; }
  void readMemory(Program program, const trace::MemoryQuestion& question,
                  Reply<trace::MemoryAnswer> reply) override {
    pending(RequestKind::Memory) = [=, this] {
      ++runsForMemory;
      reply(fails ? std::nullopt : std::optional(hosts::readMemory(program, question)));
    };
  }
  void consult(tutor::Service service, Program program, std::string request, const teach::Catalogue& words,
               Reply<std::string> reply) override {
    pending(kindOf(service)) = [=, this, &words] {
      if (fails) return reply(std::nullopt);
      reply(tutor::serve({hosts::simulate, words}, service, program, request));
    };
  }
  void findOrders(Program program, std::optional<teach::RunSummary> usual, const teach::Catalogue& words,
                  Reply<teach::Orders> reply) override {
    pending(RequestKind::Orders) = [=, this, &words] {
      const auto run = [&](const teach::ChoiceScript& choices) {
        return ++runsOfSearches, hosts::runnerOf(program)(choices);
      };
      reply(teach::findOrders(run, words, {}, usual));
    };
  }
  void cancel(RequestKind kind) override { pending(kind) = nullptr; }

  std::function<void()>& pending(RequestKind kind) { return pending_[static_cast<std::size_t>(kind)]; }

  // False if nothing was asked.
  bool answerOne() {
    for (std::function<void()>& slot : pending_) {
      if (!slot) continue;
      std::exchange(slot, nullptr)();
      return true;
    }
    return false;
  }

  int runs = 0;
  int runsOfSearches = 0;
  int runsForMemory = 0;
  std::optional<loop::RunProgress> reported;
  bool fails = false;

 private:
  std::array<std::function<void()>, enums::kCount<RequestKind>> pending_;
};

struct Using {
  void wait(double ms) {
    now += ms;
    application.update();
  }

  void settle() {
    for (;;) {
      application.update();
      if (engine.answerOne()) continue;
      const std::optional<double> pause = application.millisecondsUntilUpdate();
      if (!pause) return;
      now += *pause;
    }
  }

  void open(Program program) {
    application.open({.program = std::move(program)});
    settle();
  }
  void open(std::string code) { open(Program{.code = std::move(code)}); }

  void type(std::string code) {
    Program edited = session.program();
    edited.code = std::move(code);
    session.edit(edited);
    application.update();
  }

  void predict(const std::vector<std::string>& lines) {
    application.startPrediction();
    settle();
    Prediction& prediction = application.prediction();
    std::vector<std::string> offered = prediction.posed()->options;
    if (prediction.posed()->form == tutor::AnswerForm::Text) prediction.setTyped(text::join(lines, "\n"));
    for (const std::string& line : lines) {
      const auto tile = std::ranges::find(offered, line);
      if (tile == offered.end()) continue;
      prediction.toggle(tile - offered.begin());
      *tile = "(taken)";
    }
    prediction.check(application.words());
    settle();
  }

  std::string output() const { return printed(player.trace()); }
  std::string lineOf(trace::RangeId id) const {
    const trace::Trace& trace = player.trace();
    return text::concat(trace.text(trace.files[trace.ranges[id].file].name), ':', trace.ranges[id].line);
  }
  std::optional<Banner> banner(bool isReadOnly = false) const {
    return bannerOf(session, application.words(), isReadOnly);
  }

  double now = 0;
  PatientEngine engine;
  Application application{engine, [this] { return now; }};
  Session& session = application.session();
  Player& player = application.player();
};

}  // namespace loopscope::model
