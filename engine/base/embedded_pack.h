// The layout of the sources that engine/cmake/embed.mjs generates. It includes nothing, so that they
// compile at once. Everything else reads them through embedded.h.
#pragma once

namespace loopscope::embedded {

/// A pack is an array of these, ended by one without a name.
struct PackedFile {
  const char* name;
  const char* bytes;
  unsigned size;
};

/// The packs linked into this program, ended by a null.
extern const PackedFile* const kPacks[];

}  // namespace loopscope::embedded
