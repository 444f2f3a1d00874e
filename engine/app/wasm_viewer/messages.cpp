#include "app/wasm_viewer/messages.h"

#include <algorithm>
#include <utility>

#include "app/wasm_viewer/exports.h"
#include "app/wasm_viewer/viewer.h"
#include "base/json.h"
#include "model/languages.h"
#include "model/opened_values.h"
#include "program/program_json.h"
#include "trace/moment.h"
#include "tutor/wire.h"

namespace loopscope::app {
namespace {

template <typename Enum>
Enum enumOf(json::Value name) {
  return enums::named<Enum>(name.string()).value_or(Enum());
}

std::uint32_t countOf(json::Value number) {
  return static_cast<std::uint32_t>(std::max(number.integer(), 0));
}

ui::PanelSet panelsFrom(json::Value names) {
  ui::PanelSet panels;
  for (const json::Value name : names.items()) panels.addNamed(name.string());
  return panels;
}

void configure(Viewer& viewer, json::Value message) {
  ui::Options& options = viewer.stage.options();
  options.isDark = message["isDark"].boolean();
  options.scale = static_cast<float>(message["scale"].number(1));
  options.reducedMotion = message["reducedMotion"].boolean();
  options.panels = message["panels"] ? std::optional(panelsFrom(message["panels"])) : std::nullopt;
  options.hiddenPanels = panelsFrom(message["hiddenPanels"]);
  viewer.application.setWantsMemory(message["wantsMemory"].boolean());
  viewer.isReadOnly = message["isReadOnly"].boolean();
}

// The moment wins over the step.
model::Place placeFrom(json::Value message) {
  const std::optional<trace::Moment> moment = trace::parseMoment(message["moment"].string());
  if (!moment) return model::atStep(countOf(message["step"]));
  return [moment](const trace::Trace& trace) { return trace::stepOf(trace, *moment); };
}

model::Opening openingFrom(json::Value message) {
  model::Opening opening{.program = programFrom(message["program"]),
                         .place = placeFrom(message),
                         .predictsFirst = message["predictsFirst"].boolean(),
                         .puzzle = std::string(message["puzzle"].string())};
  if (message["lesson"]) opening.lesson = teach::parseLesson(message["lesson"].string());
  if (message["lessonProgram"]) opening.lessonProgram = programFrom(message["lessonProgram"]);
  return opening;
}

tutor::PuzzleWish wishFrom(json::Value message) {
  tutor::PuzzleWish wish;
  tutor::wire::read(message, wish);
  return wish;
}

void handle(Viewer& viewer, json::Value message) {
  model::Application& application = viewer.application;
  model::Session& session = application.session();
  model::Player& player = application.player();
  switch (enumOf<MessageName>(message["name"])) {
    case MessageName::Configure: return configure(viewer, message);
    case MessageName::Arrange:
      viewer.stage.arrangement() = ui::parseArrangement(message["arrangement"].string());
      return;
    case MessageName::Speak:
      viewer.stage.options().words = &model::catalogueOf(message["language"].string());
      return application.speak(*viewer.stage.options().words);
    case MessageName::SetSpeed: return application.setSpeed(message["speed"].number(1));
    case MessageName::Open: return application.open(openingFrom(message));
    case MessageName::Translate: return application.guide().setTranslation(message["translation"].string());
    case MessageName::SetGiven: return application.guide().setGiven(programFrom(message["program"]));
    case MessageName::Edit: return session.edit(programFrom(message["program"]));
    case MessageName::ChooseHost:
      return session.chooseHost(enums::named<trace::Host>(message["host"].string()));
    case MessageName::ChoosePoolSize: return session.choosePoolSize(message["size"].integer());
    case MessageName::SetBreakpoints: return session.setBreakpoints(breakpointsFrom(message["breakpoints"]));
    case MessageName::GiveInput:
      return player.giveInput(enumOf<InputKind>(message["kind"]), message["selector"].string(),
                              message["text"].string());
    case MessageName::GiveWrittenInput: return application.giveWrittenInput(message["text"].string());
    case MessageName::ChooseThread: return player.chooseThread(countOf(message["thread"]));
    case MessageName::RemoveInputs:
      return session.removeInputs(countOf(message["first"]), countOf(message["count"]));
    case MessageName::Command: return session.command(enumOf<model::Command>(message["command"]));
    case MessageName::Perform: return application.perform(enumOf<model::Action>(message["action"]));
    case MessageName::SeekMoment: return player.seek(placeFrom(message)(player.trace()));
    case MessageName::Accept: return model::accept(enumOf<model::Remedy>(message["remedy"]), session);
    case MessageName::NoteProgress:
      return viewer.engine.noteProgress({message["time"].number(), message["workUsed"].number()});
    case MessageName::ShowOutcome: return session.showOutcome();
    case MessageName::ShowPane: return application.show(enumOf<model::Pane>(message["pane"]));
    case MessageName::SelectJob: return player.select({.job = countOf(message["job"])});
    case MessageName::ExplainStep: return application.explainStep(countOf(message["step"]));
    case MessageName::UseValue: return application.values().use(message["key"].string());
    case MessageName::AskFurther:
      return application.why().askFurther(countOf(message["job"]), application.words());
    case MessageName::GoBack: return application.why().goBack();
    case MessageName::ReplayOrder: return application.replayOrder(countOf(message["index"]));
    case MessageName::WantPrediction:
      return application.prediction().setWanted(message["isWanted"].boolean());
    case MessageName::AskQuestion: return application.startPrediction(countOf(message["index"]));
    case MessageName::ChooseKind:
      return application.prediction().chooseKind(enumOf<teach::QuestionKind>(message["kind"]));
    case MessageName::ToggleOption: return application.prediction().toggle(countOf(message["index"]));
    case MessageName::TypeAnswer:
      return application.prediction().setTyped(std::string(message["text"].string()));
    case MessageName::RunChecks: return application.runChecks();
    case MessageName::StopChecks: return application.checks().stop();
    case MessageName::ShowCheck: return application.checks().show(countOf(message["index"]));
    case MessageName::LeaveCheck: return session.leaveCheck();
    case MessageName::RequestPuzzle: return application.practice().request(wishFrom(message));
    case MessageName::CheckPrediction: return application.prediction().check(application.words());
    case MessageName::ShowAnswer: return application.guide().showAnswer();
  }
}

}  // namespace
}  // namespace loopscope::app

// NOLINTNEXTLINE(readability-identifier-naming)
void viewer_send(Viewer* viewer, const char* message) {
  loopscope::app::handle(*viewer, loopscope::json::Document(message).root());
}
