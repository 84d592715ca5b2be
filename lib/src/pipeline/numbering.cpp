#include "pipeline/numbering.hpp"

#include <algorithm>

namespace movetext::pipeline {
namespace {

record::Finding about_document(record::Code code, std::string message) {
    return {.code = code, .message = std::move(message), .line = 1, .column = 1};
}

}  // namespace

Start Numbering::advance(Delivery& delivery, Contents& contents, Start origin) {
    if (delivery.first) {
        *this = {};
        next_ = origin;
    }
    if (delivery.leapt) {
        uncounted_ = delivery.leapt;
        next_ = {};
    }
    const Start start = next_;
    next_ = start.then({contents.reach, contents.game_count});
    has_text_ |= contents.has_text;
    carry_encoding(delivery.chunk.stretches);

    const Chunk& chunk = delivery.chunk;
    const OpenDocument& document = *delivery.document;
    if (!chunk.last || !document.share.speaks_for_document()) return start;
    if (!document.foreign.empty()) {
        contents.verdict =
            about_document(record::Code::not_a_record, "this is no game record: it seems to be " + document.foreign);
    } else if (games() == 0 && chunk.damage.empty() && chunk.decoder == nullptr) {
        std::erase_if(contents.remarks,
                      [](const record::Finding& remark) { return remark.code == record::Code::skipped_much; });
        contents.verdict = has_text_ ? about_document(record::Code::no_games, "the file holds text, but no game")
                                     : about_document(record::Code::empty_file, "the file is empty");
    }
    return start;
}

/// A range is decoded alone, but the encoding of the text before it lasts until its own first accent.
void Numbering::carry_encoding(std::vector<io::Stretch>& stretches) {
    if (!last_stretch_) {
        const auto is_own_bytes = [](const io::Stretch& stretch) { return stretch.encoding.empty() && !stretch.lossy; };
        stretches.erase(stretches.begin(), std::ranges::find_if_not(stretches, is_own_bytes));
    } else if (io::stretch_at(stretches, 0) == nullptr) {
        stretches.insert(stretches.begin(), *last_stretch_)->offset = 0;
    }
    if (!stretches.empty()) last_stretch_ = stretches.back();
}

void Numbering::catch_up(const Numbering& counted, Start& latest) {
    latest = counted.next_.then(latest);
    next_ = counted.next_.then(next_);
    uncounted_.reset();
}

}  // namespace movetext::pipeline
