// bench REPEATS < program.json: times the native engine on one program, and prints the figures as JSON.

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

#include "app/files/program_files.h"
#include "base/json.h"
#include "hosts/simulate.h"
#include "program/program_json.h"
#include "trace/bytes.h"
#include "trace/replay.h"

namespace {

using namespace loopscope;

constexpr size_t kSeeks = 200;

template <typename Work>
double millisecondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> timeSeeks(const trace::Trace& trace) {
  trace::Replay replay(trace);
  std::vector<double> times;
  for (size_t seek = 0; seek < kSeeks; ++seek) {
    // A large prime stride lands all over the trace, in both directions.
    times.push_back(millisecondsFor([&] { replay.seek(seek * 612'331 % replay.stepCount()); }));
  }
  return times;
}

double timeOfLastLog(const trace::Trace& trace) {
  const auto last = std::find_if(trace.events.rbegin(), trace.events.rend(),
                                 [](const trace::Event& event) { return event.is(trace::EventKind::Log); });
  return last == trace.events.rend() ? 0 : last->time;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  Program program = programFromJson(app::readText(stdin, "stdin"));
  trace::Trace trace;
  std::vector<double> runs;
  for (int left = std::stoi(argv[1]); left > 0; --left) {
    trace = {};
    program.code += '\n';  // As after an edit, the parser's last tree is of no use.
    runs.push_back(millisecondsFor([&] { trace = hosts::simulate(program); }));
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);

  json::Writer out;
  out.beginObject().field("runs", runs).field("memoryBytes", usage.ru_maxrss * 1024);
  out.field("status", trace::exitStatus(trace.outcome)).field("steps", trace.steps.size());
  out.field("output", trace::output(trace)).field("virtualMs", timeOfLastLog(trace));
  out.field("traceBytes", trace::toBytes(trace).size()).field("seeks", timeSeeks(trace));
  std::puts(out.endObject().text().c_str());
}
