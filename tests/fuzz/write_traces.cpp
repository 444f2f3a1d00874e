// write_traces FOLDER PROGRAM...: writes each program's trace there, as a starting point for the fuzzer.

#include "app/files/program_files.h"
#include "hosts/simulate.h"
#include "trace/bytes.h"

int main(int argc, char** argv) {
  using namespace loopscope;
  for (int index = 2; index < argc; ++index) {
    const std::filesystem::path program = argv[index];
    app::writeText(argv[1] / program.stem(), trace::toBytes(hosts::simulate(app::loadProgram(program))));
  }
}
