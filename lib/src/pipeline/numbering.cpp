#include "pipeline/numbering.hpp"

namespace movetext::pipeline {
namespace {

record::Finding about_document(record::Code code, std::string message) {
    return {.code = code, .message = std::move(message), .line = 1, .column = 1};
}

}  // namespace

Start Numbering::advance(const Delivery& delivery, Contents& contents, Start origin) {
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

void Numbering::catch_up(const Numbering& counted, Start& latest) {
    latest = counted.next_.then(latest);
    next_ = counted.next_.then(next_);
    uncounted_.reset();
}

}  // namespace movetext::pipeline
