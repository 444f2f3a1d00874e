#include "model/value_tree.h"

#include "base/json.h"

namespace loopscope::model {

void write(json::Writer& out, const ValueTree& tree) {
  out.beginObject().field("key", tree.key).field("isOpen", tree.isOpen).field("isStale", tree.isStale);
  out.key("rows").beginArray();
  for (const ValueRow& row : tree.rows) {
    out.beginObject().field("key", row.key).field("kind", row.kind).field("depth", row.depth);
    out.field("name", row.name).field("text", row.text).field("note", row.note);
    out.field("canOpen", row.canOpen).field("isOpen", row.isOpen).field("justChanged", row.justChanged);
    out.endObject();
  }
  out.endArray().endObject();
}

}  // namespace loopscope::model
