// What the page can tell the application.
#pragma once

#include <cstdint>

namespace loopscope::app {

// web/src/model/messages.ts gives the fields of each. @scripts
enum class MessageName : std::uint8_t {
  Configure,
  Arrange,
  Speak,
  SetSpeed,
  Open,
  Translate,
  SetGiven,
  Edit,
  ChooseHost,
  ChoosePoolSize,
  SetBreakpoints,
  GiveInput,
  GiveWrittenInput,
  ChooseThread,
  RemoveInputs,
  Command,
  Perform,
  SeekMoment,
  Accept,
  NoteProgress,
  ShowOutcome,
  ShowPane,
  SelectJob,
  ExplainStep,
  UseValue,
  AskFurther,
  GoBack,
  ReplayOrder,
  WantPrediction,
  AskQuestion,
  ChooseKind,
  ToggleOption,
  TypeAnswer,
  CheckPrediction,
  RunChecks,
  StopChecks,
  ShowCheck,
  LeaveCheck,
  RequestPuzzle,
  ShowAnswer,
};

}  // namespace loopscope::app
