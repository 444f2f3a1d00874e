#include "teach/words/job_names.h"

#include <algorithm>
#include <vector>

#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

// How many jobs of the run have this one's name, and which of them it is.
struct Namesakes {
  std::size_t count = 0;
  std::size_t number = 0;
};

Namesakes namesakesOf(trace::JobId id, const trace::Trace& trace, const Catalogue& words) {
  const Wording name(trace, words);
  const std::string wanted = name.job("", id).text;
  Namesakes found;
  for (trace::JobId other = 1; other < trace.jobs.rows.size(); ++other) {
    if (trace.jobs[other].callback != trace.jobs[id].callback || name.job("", other).text != wanted) continue;
    ++found.count;
    if (other == id) found.number = found.count;
  }
  return found;
}

template <typename IsAmbiguous>
void qualify(std::span<Mention> mentions, const trace::Trace& trace, const Catalogue& words,
             IsAmbiguous isAmbiguous) {
  const std::vector<Mention> plain(mentions.begin(), mentions.end());
  for (Mention& mention : mentions) {
    bool isShared = false;
    bool printsTheSame = mention.prints.empty();
    for (const Mention& other : plain) {
      if (other.job == 0 || other.job == mention.job || other.name.text != mention.name.text) continue;
      isShared = true;
      printsTheSame = printsTheSame || excerpt(other.prints) == excerpt(mention.prints);
    }
    if (mention.job == 0 || !(isShared || isAmbiguous(mention.job))) continue;
    const Argument job = mention.name.as("job");
    const Translated qualified =
        printsTheSame ? words.phrase("word.apart.number",
                                     {job, {"number", namesakesOf(mention.job, trace, words).number}})
                      : words.phrase("word.apart.prints", {job, {"text", excerpt(mention.prints)}});
    mention.name = {mention.name.name, qualified};
    mention.name.keepsCase = job.keepsCase;
  }
}

}  // namespace

void tellApart(std::span<Mention> mentions, const trace::Trace& trace, const Catalogue& words) {
  qualify(mentions, trace, words, [](trace::JobId /*job*/) { return false; });
}

void tellFromAllOthers(std::span<Mention> mentions, const trace::Trace& trace, const Catalogue& words) {
  qualify(mentions, trace, words, [&](trace::JobId job) { return namesakesOf(job, trace, words).count > 1; });
}

}  // namespace loopscope::teach
