#include <cstdio>
#include <exception>

#include "app/cli.h"
#include "app/program_files.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "teach/orders.h"
#include "teach/step_json.h"
#include "teach/trace_events.h"
#include "trace/replay.h"

namespace loopscope::app {
namespace {

void print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(std::string_view line) {
  print(line);
  print("\n");
}

/// On a terminal that shows both streams, the message comes after what was printed before it.
void printError(std::string_view message) {
  std::fflush(stdout);
  std::fwrite(message.data(), 1, message.size(), stderr);
}

void printConsole(const trace::Trace& trace, bool onlyUncaught) {
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.level == trace::LogLevel::Uncaught) {
      printError(line.text + '\n');
    } else if (!onlyUncaught) {
      printLine(line.text);
    }
  }
}

void printSteps(const trace::Trace& trace, const teach::Catalogue& words) {
  trace::Replay replay(trace);
  for (size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    printLine(teach::stepJson(replay, words));
  }
}

void printOrders(const Request& request, const teach::Catalogue& words) {
  const teach::Runner run = [&](const teach::ChoiceScript& choices) {
    Program program = request.program;
    program.choices = choices;
    return hosts::simulate(std::move(program));
  };
  const teach::Orders found = teach::findOrders(run, words);
  if (request.json) return printLine(teach::toJson(found, words));

  printLine(teach::summarize(found, words));
  size_t number = 0;
  for (const teach::Order& order : found.orders) {
    printLine(text::concat('\n', ++number, ". ", order.why));
    std::string choices;
    for (const auto choice : order.choices) choices += text::concat(choices.empty() ? "" : ",", choice);
    if (!choices.empty()) printLine(text::concat("   (--choices ", choices, ')'));
    for (const std::string& line : order.output) printLine("     " + line);
  }
}

/// Called as late as possible, so that a refused request leaves an existing file as it was.
void redirectOutput(const std::filesystem::path& file) {
  if (file.empty()) return;
  writeText(file, "");
  if (std::freopen(file.string().c_str(), "wb", stdout) == nullptr)
    throw FileError("cannot write " + file.string());
}

int serve(const Request& request) {
  if (request.command == Command::Export) {
    const std::string page = exportPage(request);
    redirectOutput(request.output);
    print(page);
    return 0;
  }

  const trace::Trace trace = hosts::simulate(request.program);
  const int status = trace::exitStatus(trace.outcome);
  redirectOutput(request.output);
  if (request.command == Command::Steps) printSteps(trace, teach::Catalogue(request.language));
  if (request.command == Command::Trace) printLine(teach::traceEventJson(trace));
  if (request.command == Command::Orders && status != kExitRefused) {
    printOrders(request, teach::Catalogue(request.language));
  }
  printConsole(trace, request.command != Command::Run);
  printError(describeEnding(request, trace));
  return status;
}

}  // namespace
}  // namespace loopscope::app

int main(int argc, char** argv) {
  using namespace loopscope::app;
  try {
    const std::optional<Request> request = parseArguments(argc, argv);
    const int status = request ? serve(*request) : 0;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw FileError("cannot write the output");
    return status;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "loopscope: %s\nSee loopscope --help.\n", error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "loopscope: %s\n", error.what());
  }
  return kExitRefused;
}
