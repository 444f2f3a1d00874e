#include "trace/memory_json.h"

#include "base/json.h"
#include "trace/trace.h"

namespace loopscope::trace {
namespace {

// Each field is named once, for both directions. One that is empty, 0 or false is not written.

void fields(auto& io, EventMark& mark) {
  io("time", mark.time)("thread", mark.thread)("kind", mark.kind)("job", mark.job)("nth", mark.nth);
}

void fields(auto& io, ValuePlace& place) {
  io("event", place.event)("variable", place.variable)("object", place.object)("firstSlot", place.firstSlot);
}

void fields(auto& io, MemoryQuestion::Value& value) {
  io("place", value.place)("mark", value.mark);
}

void fields(auto& io, MemoryQuestion& question) {
  io("firstStep", question.firstStep)("steps", question.steps)("leadIn", question.leadIn);
  io("values", question.values);
}

void fields(auto& io, MemoryValue& value) {
  io("kind", value.kind)("text", value.text)("target", value.target);
}

void fields(auto& io, MemorySlot& slot) {
  io("kind", slot.kind)("name", slot.name);
  if (slot.kind == SlotKind::Entry) io("key", slot.key);
  io("value", slot.value)("job", slot.job)("isShadowed", slot.isShadowed)("isHoisted", slot.isHoisted);
}

void fields(auto& io, MemoryNode& node) {
  io("id", node.id)("kind", node.kind)("label", node.label)("isAnonymous", node.isAnonymous);
  io("scope", node.scope)("frame", node.frame).range(node.range);
  if (node.kind == NodeKind::Promise) io("promise", node.promise)("status", node.status);
  io("unreachableFor", node.unreachableFor)("firstSlot", node.firstSlot)("slotCount", node.slotCount);
  io("slots", node.slots);
}

void fields(auto& io, MemoryFrame& frame) {
  io("frame", frame.frame).nameFrame(frame.frame)("scopes", frame.scopes);
}

void fields(auto& io, MemoryHolder& holder) {
  io("job", holder.job).nameJob(holder.job)("frame", holder.frame)("scope", holder.scope);
  io("slots", holder.slots)("isRunning", holder.isRunning);
}

void fields(auto& io, Memory& memory) {
  io.always("step", memory.step).always("thread", memory.thread).always("isKnown", memory.isKnown);
  io("topScopes", memory.topScopes)("frames", memory.frames)("holders", memory.holders)("nodes",
                                                                                        memory.nodes);
  io("framesLeftOut", memory.framesLeftOut)("holdersLeftOut", memory.holdersLeftOut);
  io("nodesLeftOut", memory.nodesLeftOut);
}

void fields(auto& io, OpenedValue& value) {
  io("place", value.place)("isKnown", value.isKnown)("node", value.node);
}

void fields(auto& io, MemoryAnswer& answer) {
  io("pictures", answer.pictures)("values", answer.values);
}

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;

class FieldWriter {
 public:
  template <typename T>
  static std::string text(const T& item, const Trace* trace = nullptr) {
    FieldWriter writer(trace);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): fields() serves reading too.
    writer.write(const_cast<T&>(item));
    return writer.out_.text();
  }

  template <typename T>
  FieldWriter& operator()(std::string_view name, T& item) {
    if constexpr (Scalar<T>) {
      if (item == T()) return *this;
    }
    return always(name, item);
  }
  template <typename T>
  FieldWriter& always(std::string_view name, T& item) {
    out_.key(name);
    write(item);
    return *this;
  }

  FieldWriter& range(RangeId& id) {
    if (trace_ == nullptr || id == 0) return (*this)("range", id);
    const Range& range = trace_->ranges[id];
    out_.field("file", trace_->text(trace_->files[range.file].name)).field("line", range.line);
    return *this;
  }
  FieldWriter& nameFrame(FrameId id) {
    if (trace_ != nullptr) out_.field("name", trace_->text(trace_->frames[id].name));
    return *this;
  }
  FieldWriter& nameJob(JobId id) {
    if (trace_ != nullptr) out_.field("name", trace_->label(id));
    return *this;
  }

 private:
  explicit FieldWriter(const Trace* trace) : trace_(trace) {}

  template <typename T>
  void write(std::vector<T>& items) {
    out_.beginArray();
    for (T& item : items) write(item);
    out_.endArray();
  }
  template <typename T>
  void write(T& item) {
    if constexpr (Scalar<T> || std::is_enum_v<T>) {
      out_.value(item);
    } else {
      out_.beginObject();
      fields(*this, item);
      out_.endObject();
    }
  }

  json::Writer out_;
  const Trace* trace_;
};

struct FieldReader {
  template <typename T>
  static void read(json::Value from, std::vector<T>& items) {
    for (const json::Value each : from.items()) read(each, items.emplace_back());
  }
  template <typename T>
  static void read(json::Value from, T& item) {
    if constexpr (std::is_same_v<T, bool>) {
      item = from.boolean();
    } else if constexpr (std::is_arithmetic_v<T>) {
      item = static_cast<T>(from.number());
    } else if constexpr (std::is_enum_v<T>) {
      item = enums::named<T>(from.string()).value_or(T());
    } else if constexpr (Scalar<T>) {
      item = from.string();
    } else {
      FieldReader reader{from};
      fields(reader, item);
    }
  }

  FieldReader& operator()(std::string_view name, auto& item) {
    read(object[name], item);
    return *this;
  }
  FieldReader& always(std::string_view name, auto& item) { return (*this)(name, item); }
  FieldReader& range(RangeId& id) { return (*this)("range", id); }
  FieldReader& nameFrame(FrameId /*id*/) { return *this; }
  FieldReader& nameJob(JobId /*id*/) { return *this; }

  json::Value object;
};

}  // namespace

std::string toJson(const MemoryQuestion& question) {
  return FieldWriter::text(question);
}

MemoryQuestion memoryQuestionFromJson(std::string_view text) {
  MemoryQuestion question;
  FieldReader::read(json::Document(text).root(), question);
  return question;
}

std::string toJson(const MemoryAnswer& answer) {
  return FieldWriter::text(answer);
}

std::optional<MemoryAnswer> memoryAnswerFromJson(std::string_view text) {
  const json::Document document(text);
  if (!document.root()["pictures"].isArray()) return std::nullopt;
  MemoryAnswer answer;
  FieldReader::read(document.root(), answer);
  return answer;
}

std::string toJson(const Memory& memory, const Trace& trace) {
  return FieldWriter::text(memory, &trace);
}

}  // namespace loopscope::trace
