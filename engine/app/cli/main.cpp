#include <algorithm>
#include <cstdio>
#include <cxxopts.hpp>
#include <exception>

#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/cli/progress_line.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "teach/export/step_json.h"
#include "teach/export/trace_events.h"
#include "teach/orders/orders.h"
#include "trace/memory_json.h"
#include "trace/replay.h"

namespace loopscope::app {
namespace {

void print(std::FILE* out, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), out);
}

void printLine(std::FILE* out, std::string_view line) {
  print(out, line);
  print(out, "\n");
}

/// On a terminal that shows both streams, the message comes after what was printed before it.
void printError(std::string_view message) {
  std::fflush(nullptr);
  print(stderr, message);
}

void printConsole(std::FILE* out, const trace::Trace& trace, bool onlyUncaught) {
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.level == trace::LogLevel::Uncaught) {
      printError(line.text + '\n');
    } else if (!onlyUncaught) {
      printLine(out, line.text);
    }
  }
}

/// Past the bound it goes straight to the last step, which has the ending. Returns how many it has left out.
size_t printSteps(std::FILE* out, const Request& request, const trace::Trace& trace) {
  const teach::Catalogue words(request.language);
  trace::Replay replay(trace);
  const size_t last = replay.stepCount() - 1;
  const auto lineOf = [&](size_t step) {
    replay.seek(step);
    return teach::stepJson(replay, words);
  };
  const std::string ending = lineOf(last);
  std::uint64_t bytes = ending.size() + 1;
  size_t step = 0;
  for (; step < last; ++step) {
    const std::string line = lineOf(step);
    bytes += line.size() + 1;
    if (bytes > std::uint64_t{request.megabytes} << 20U) break;
    printLine(out, line);
  }
  printLine(out, ending);
  return last - step;
}

void printOrders(std::FILE* out, const Request& request, const trace::Trace& trace, ProgressLine& progress) {
  const teach::Catalogue words(request.language);
  std::optional<teach::RunSummary> usual;
  if (request.program.choices.empty() && teach::isSummaryEnough(trace)) usual = teach::summaryOf(trace);
  const teach::Orders found =
      teach::findOrders(hosts::runnerOf(request.program), words, {}, std::move(usual));
  progress.clear();
  if (request.json) return printLine(out, teach::toJson(found, words));

  printLine(out, teach::summarize(found, words));
  if (found.orders.size() > 1) printLine(out, words.text("orders.legend"));
  size_t number = 0;
  for (const teach::Order& order : found.orders) {
    printLine(out, text::concat('\n', ++number, ". ", order.why));
    std::string choices;
    for (const auto choice : order.choices) choices += text::concat(choices.empty() ? "" : ",", choice);
    if (!choices.empty()) printLine(out, text::concat("   (--choices ", choices, ')'));
    for (size_t index = 0; index < order.output.size(); ++index) {
      const bool isMoved = std::binary_search(order.moved.begin(), order.moved.end(), index);
      printLine(out, (isMoved ? "   * " : "     ") + order.output[index]);
    }
  }
}

std::string memoryJson(const Request& request, const trace::Trace& trace) {
  const size_t last = trace.steps.size() - 1;
  const size_t step = request.step.value_or(last);
  if (step > last) throw UsageError(text::concat("there is no step ", step, ": this run's are 0 to ", last));
  trace::MemoryQuestion question;
  question.askForSteps(trace, step, 1);
  return trace::toJson(hosts::readMemory(request.program, question).pictures.front(), trace);
}

void writeOutput(const Request& request, const std::function<void(std::FILE*)>& write) {
  request.output.empty() ? write(stdout) : saveFile(request.output, write);
}

int serveGrade(Request& request) {
  ProgressLine progress(request.program.limits);
  const trace::Trace trace = hosts::simulate(request.program);
  const std::optional<std::string> grade = gradePrediction(request, trace);
  progress.clear();
  if (grade) writeOutput(request, [&](std::FILE* out) { printLine(out, *grade); });
  printConsole(stdout, trace, true);
  printError(describeEnding(request, trace));
  return grade ? 0 : trace::exitStatus(trace.outcome);
}

int serve(Request& request) {
  if (request.command == Command::Grade) return serveGrade(request);
  if (request.command == Command::Export) {
    const std::string page = exportPage(request);
    writeOutput(request, [&](std::FILE* out) { print(out, page); });
    return 0;
  }

  ProgressLine progress(request.program.limits);
  const trace::Trace trace = hosts::simulate(request.program);
  const int status = trace::exitStatus(trace.outcome);
  const bool readsMemory = request.command == Command::Memory && status != kExitRefused;
  const std::string memory = readsMemory ? memoryJson(request, trace) : "";
  progress.clear();
  size_t stepsLeftOut = 0;
  writeOutput(request, [&](std::FILE* out) {
    if (request.command == Command::Steps) stepsLeftOut = printSteps(out, request, trace);
    if (readsMemory) printLine(out, memory);
    if (request.command == Command::Trace) printLine(out, teach::traceEventJson(trace));
    if (request.command == Command::Orders && status != kExitRefused) {
      printOrders(out, request, trace, progress);
    }
    printConsole(out, trace, request.command != Command::Run);
  });
  printError(describeEnding(request, trace));
  // `run` stands in for node, so it ends with the code that the program has set.
  if (request.command == Command::Run && status == 0) return trace.outcome.exitCode;
  if (stepsLeftOut == 0) return status;
  printError(text::concat("The steps come to more than ", request.megabytes, " MB, so the ", stepsLeftOut,
                          " before the last were left out. A higher --megabytes writes more.\n"));
  return kExitAtLimit;
}

int obey(int argc, const char* const* argv) {
  try {
    for (const OwnCommand& command : kOwnCommands) {
      if (argc > 1 && command.name == argv[1]) return command.run(argc - 1, argv + 1);
    }
    std::optional<Request> request = parseArguments(argc, argv);
    return request ? serve(*request) : 0;
  } catch (const cxxopts::exceptions::exception& error) {
    throw UsageError(error.what());
  }
}

}  // namespace
}  // namespace loopscope::app

int main(int argc, char** argv) {
  using namespace loopscope::app;
  try {
    const int status = obey(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw FileError("cannot write the output");
    return status;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "loopscope: %s\nSee loopscope --help.\n", error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "loopscope: %s\n", error.what());
  }
  return kExitRefused;
}
