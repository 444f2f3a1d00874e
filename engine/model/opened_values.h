// Which variables and lines of the console the learner has opened, and what is inside them. A line shows its
// objects as they were when it was printed, and a variable shows its own as it is at the player's step.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/session.h"
#include "model/value_reader.h"

namespace loopscope::model {

struct OpenVariable {
  trace::VariableState state;
  const ValueTree* tree = nullptr;  // It has no rows while the variable holds a primitive.
};

class OpenedValues {
 public:
  OpenedValues(const Session& session, MemoryStore& memory) : session_(&session), memory_(&memory) {}

  // Empty for a line that holds no object.
  std::string keyOfLine(std::size_t index) const;
  // Of one that can be seen at this step. The same variable of the function's next call has the same key, and
  // so has one of that name after an edit.
  std::string keyOfVariable(trace::VariableId id) const;

  // Opens or closes what has that key, or shows the next page if that is what its row is for.
  void use(std::string_view key);
  void closeVariables();
  void closeAll();

  // What these three give is valid until the next change: of the step, the run or what is open.

  // Null while it is closed.
  const ValueTree* find(std::string_view key);
  std::vector<const ValueTree*> lines();
  // Those that can be seen at this step: the globals, and then each frame's from the outermost on.
  const std::vector<OpenVariable>& variables();

  // Reads what is due, in `words`, which must outlive it. True if any row has changed since the last call.
  bool update(const teach::Catalogue& words);
  // Counts up with each such change.
  unsigned version() const { return version_; }

 private:
  struct Root {
    OpenRows open;
    ValueTree tree;
    std::optional<std::size_t> line;
    std::string lineText;
    std::optional<trace::ValuePlace> shownPlace;  // Where the rows were read.
    std::vector<trace::ValuePlace> places;        // What that took.
    bool isDone = false;
  };

  // All that the rows follow from, but for what is open.
  struct Moment {
    unsigned run = 0;
    std::size_t step = 0;
    unsigned memory = 0;
    const teach::Catalogue* words = nullptr;

    bool operator==(const Moment&) const = default;
  };

  void refresh();
  void followRun();
  void readVariables(const std::vector<trace::VariableState>& states);
  void read(Root& root, const trace::ValuePlace& place);
  bool markChanges(const Root& root, trace::VariableId variable, std::vector<ValueRow>& rows);
  void askAhead(const Root& root, trace::VariableId variable);
  void show(Root& root, std::vector<ValueRow> rows, bool isStale);

  const Session* session_;
  MemoryStore* memory_;
  const teach::Catalogue* words_ = &teach::Catalogue::english();
  std::map<std::string, Root, std::less<>> roots_;
  std::vector<OpenVariable> variables_;
  Moment known_;
  bool isDirty_ = false;
  unsigned version_ = 0;
  unsigned updatedVersion_ = 0;
};

}  // namespace loopscope::model
