#pragma once

// The native half of the support that compiled code calls. The other half is js/language/.

#include <duktape.h>

#include "compile/compile.h"

namespace loopscope::runtime {

/// What the support needs from the realm.
class LanguageHost {
 public:
  virtual ~LanguageHost() = default;
  virtual compile::Tables& tables() = 0;
  virtual compile::Parser parser() = 0;
  /// Stops the run: code met while running (eval, say) is unsupported or past a limit. The range is of no
  /// file, so blame the current site.
  virtual void refuse(const compile::Diagnostic& diagnostic) = 0;
};

/// The realm that `ctx` belongs to. The realm defines this function.
LanguageHost& languageHostOf(duk_context* ctx);

/// Pushes the `natives` that installLanguage() takes.
void pushLanguageNatives(duk_context* ctx);

}  // namespace loopscope::runtime
