#include <algorithm>
#include <cstdio>
#include <exception>

#include "app/cli/cli.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "teach/export/step_json.h"
#include "teach/export/trace_events.h"
#include "teach/orders/orders.h"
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

void printSteps(std::FILE* out, const trace::Trace& trace, const teach::Catalogue& words) {
  trace::Replay replay(trace);
  for (size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    printLine(out, teach::stepJson(replay, words));
  }
}

void printOrders(std::FILE* out, const Request& request, const teach::Catalogue& words) {
  const teach::Orders found = teach::findOrders(hosts::runnerOf(request.program), words);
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

void writeOutput(const Request& request, const std::function<void(std::FILE*)>& write) {
  request.output.empty() ? write(stdout) : saveFile(request.output, write);
}

int serve(const Request& request) {
  if (request.command == Command::Export) {
    const std::string page = exportPage(request);
    writeOutput(request, [&](std::FILE* out) { print(out, page); });
    return 0;
  }

  const trace::Trace trace = hosts::simulate(request.program);
  const int status = trace::exitStatus(trace.outcome);
  writeOutput(request, [&](std::FILE* out) {
    if (request.command == Command::Steps) printSteps(out, trace, teach::Catalogue(request.language));
    if (request.command == Command::Trace) printLine(out, teach::traceEventJson(trace));
    if (request.command == Command::Orders && status != kExitRefused) {
      printOrders(out, request, teach::Catalogue(request.language));
    }
    printConsole(out, trace, request.command != Command::Run);
  });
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
