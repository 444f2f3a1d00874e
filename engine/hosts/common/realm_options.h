// What every host tells the runtime about the program.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "program/program.h"
#include "runtime/realm.h"

namespace loopscope::hosts {

// Modules are found among the program's own files. The program must outlive the realm.
runtime::RealmOptions realmOptions(const Program& program, std::string bundle,
                                   std::vector<std::span<const runtime::Native>> natives, void* host);

}  // namespace loopscope::hosts
