#include "formats/decoders.hpp"

#include <fmt/format.h>

#include "formats/binary/frames.hpp"
#include "formats/chessbase/annotations.hpp"
#include "formats/chessbase/game.hpp"
#include "formats/chessbase/moves.hpp"
#include "io/error.hpp"
#include "io/output.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

using namespace std::string_view_literals;

/// Of the `.cbh` file itself, and of each game in it.
constexpr std::size_t cbh_header_bytes = 46;

bool opens_as_cbh(std::string_view head) {
    return head.starts_with("\0\0\x2C\0\x2E\1"sv) || head.starts_with("\0\0\x24\0\x2E\1"sv);
}

/// The players, the tournaments, the annotators, the sources or the teams.
class NameFile {
public:
    /// A file whose header is damaged counts as missing.
    void open(std::optional<io::Companion> file) {
        const std::string_view header = file ? file->read(0, 28) : "";
        if (little_endian(header, 8, 4) != 1234567890) return;
        count_ = little_endian(header, 0, 4);
        size_ = little_endian(header, 12, 4);
        start_ = std::uint64_t{28} + little_endian(header, 24, 4);
        file_ = std::move(file);
    }

    /// Empty if there is no such record. It lasts until the next call.
    std::string_view record(std::uint64_t index) {
        constexpr std::uint64_t links = 9;  // of a search tree, before the fields
        constexpr std::uint64_t most_needed = 74;
        const std::string_view fields = file_ && index < count_ ? file_->read(start_ + index * (links + size_) + links,
                                                                              std::min(size_, most_needed))
                                                                : "";
        const bool is_whole = !fields.empty() && fields.size() == std::min(size_, most_needed);
        lacks_records_ |= !is_whole && (count_ > 0 || index > 0);
        return fields;
    }

    bool is_complete() const { return file_ && !lacks_records_; }
    bool is_cut() const { return file_ && lacks_records_; }
    bool is_empty() const { return count_ == 0; }

private:
    std::optional<io::Companion> file_;
    std::uint64_t count_ = 0;
    std::uint64_t size_ = 0;
    std::uint64_t start_ = 0;
    bool lacks_records_ = false;
};

/// The `.cbj` file says which teams of the `.cbe` file played each game. Old databases have neither.
class Teams {
public:
    void open(std::optional<io::Companion> games, std::optional<io::Companion> names) {
        names_.open(std::move(names));
        const std::string_view header = games ? games->read(0, header_bytes) : "";
        size_ = little_endian(header, 4, 4);
        count_ = little_endian(header, 8, 4);
        if (header.size() == header_bytes && size_ >= 8) games_ = std::move(games);
        is_complete_ = games_ || names_.is_empty();
    }

    /// The record of White's team (side 0) or Black's in the game at that index, until the next call. It may be empty.
    std::string_view record(std::uint64_t game, std::uint64_t side) {
        constexpr std::uint32_t no_team = UINT32_MAX;
        if (!games_ || game >= count_) return {};
        const std::string_view field = games_->read(header_bytes + game * size_ + 4 * side, 4);
        const std::uint32_t team = field.size() == 4 ? big_endian(field, 0, 4) : no_team;
        const std::string_view fields = team == no_team ? "" : names_.record(team);
        is_complete_ &= field.size() == 4 && (team == no_team || (!fields.empty() && names_.is_complete()));
        return fields;
    }

    bool is_complete() const { return is_complete_; }

private:
    static constexpr std::size_t header_bytes = 32;

    std::optional<io::Companion> games_;
    NameFile names_;
    std::uint64_t size_ = 0;
    std::uint64_t count_ = 0;
    bool is_complete_ = true;
};

/// The moves or the annotations, in records whose heads end with their lengths.
class RecordFile {
public:
    RecordFile(std::string_view contents, std::size_t head_bytes, std::size_t length_bytes)
        : contents_{contents}, head_bytes_{head_bytes}, length_bytes_{length_bytes} {}

    void open(std::optional<io::Companion> file) {
        file_ = std::move(file);
        if (!file_) return;
        stated_size_ = big_endian(file_->read(0, 6), 2, 4);
        allowance_ = 4 * file_->size();
    }
    bool is_open() const { return file_.has_value(); }

    /// What there is of the record, until the next call. Sets `fault` if that is not all.
    std::string_view record(std::uint64_t offset, std::string& fault) {
        // Damaged headers could name one long record again and again, so the bytes given grow only with the files.
        constexpr std::uint64_t allowance_per_game = 8 << 10;
        if (!file_) return {};
        allowance_ += allowance_per_game;
        const std::string_view head = file_->read(offset, head_bytes_);
        const std::size_t length = big_endian(head, head_bytes_ - length_bytes_, length_bytes_);
        const bool overruns = head.size() < head_bytes_ || offset + length > file_->size();
        overrun_ |= overruns;
        const std::uint64_t size = overruns ? std::min<std::uint64_t>(length, allowance_per_game) : length;
        const bool possible =
            length >= head_bytes_ && size <= std::min<std::uint64_t>(allowance_, record::limits::game_bytes);
        if (overruns || !possible)
            fault = fmt::format("the {} {}", contents_,
                                overruns ? "run past the end of their file" : "have an impossible length");
        if (!possible) return {};
        allowance_ -= size;
        return file_->read(offset, size);
    }

    /// The file's own header says so, or cannot deny it.
    bool is_cut() const { return file_ && overrun_ && stated_size_ != (file_->size() & UINT32_MAX); }

private:
    std::string_view contents_;
    std::size_t head_bytes_;
    std::size_t length_bytes_;
    std::optional<io::Companion> file_;
    std::uint64_t stated_size_ = 0;
    std::uint64_t allowance_ = 0;
    bool overrun_ = false;
};

class ChessBaseFramer final : public Framer {
public:
    ChessBaseFramer(io::Document& document, const std::string& encoding)
        : Framer{document, encoding},
          name_{io::without_compression(document.name)},
          open_companion_{document.open_companion} {}

private:
    bool advance() override {
        if (!moves_.is_open()) begin();
        const std::string_view header = take(cbh_header_bytes);
        if (header.size() < cbh_header_bytes || is_zeros(header)) {
            spare_bytes_ += header.size();
            if (header.empty()) end();
            return !header.empty();
        }
        ++records_;
        if ((byte_at(header, 0) & 0x80) != 0) {
            ++deleted_;
        } else if ((byte_at(header, 0) & 2) != 0) {
            ++texts_;
        } else {
            gather(header);
        }
        return true;
    }

    void begin() {
        if (!open_companion_) throw io::Error{"a ChessBase database is several files, and cannot be read from a pipe"};
        const std::size_t dot = name_.find_last_of("./");
        const std::string stem = name_.substr(0, dot != std::string::npos && name_[dot] == '.' ? dot : name_.size());
        moves_.open(open_companion_(stem + ".cbg"));
        if (!moves_.is_open()) throw io::Error{"its moves are in " + stem + ".cbg, which is missing"};
        annotations_.open(open_companion_(stem + ".cba"));
        players_.open(open_companion_(stem + ".cbp"));
        tournaments_.open(open_companion_(stem + ".cbt"));
        annotators_.open(open_companion_(stem + ".cbc"));
        sources_.open(open_companion_(stem + ".cbs"));
        teams_.open(open_companion_(stem + ".cbj"), open_companion_(stem + ".cbe"));
        const std::string_view header = take(cbh_header_bytes);
        if (header.size() < cbh_header_bytes) throw io::Error{"the file is cut short inside its header"};
        promised_ = std::max(1U, big_endian(header, 6, 4)) - 1;
    }

    void gather(std::string_view header) {
        std::string fault;
        const std::uint32_t notes_offset = big_endian(header, 5, 4);
        const std::string_view notes = notes_offset == 0 ? "" : annotations_.record(notes_offset, fault);
        other_notes_ += chessbase::count_left_out(notes);
        const std::string_view moves = moves_.record(big_endian(header, 1, 4), fault);
        white_ = players_.record(big_endian(header, 9, 3));
        const std::string_view black = players_.record(big_endian(header, 12, 3));
        const std::string_view tournament = tournaments_.record(big_endian(header, 15, 3));
        const std::string_view annotator = annotators_.record(big_endian(header, 18, 3));
        const std::string_view source = sources_.record(big_endian(header, 21, 3));
        const std::uint64_t index = records_ - 1 + spare_bytes_ / cbh_header_bytes;
        white_team_ = teams_.record(index, 0);
        const std::string_view black_team = teams_.record(index, 1);
        add_game({header, white_, black, tournament, annotator, source, white_team_, black_team, moves, notes, fault});
        if (!wants_texts()) return;
        const std::string_view records[] = {white_, black, tournament, annotator, source, white_team_, black_team};
        for (const std::string_view name : chessbase::names_in(records)) note_text(name);
        note_text(chessbase::prose_in(notes));
    }

    void end() {
        std::vector<std::string> missing;
        if (!annotations_.is_open()) missing.emplace_back("annotations (.cba)");
        if (!players_.is_complete()) missing.emplace_back("players (.cbp)");
        if (!tournaments_.is_complete()) missing.emplace_back("tournaments (.cbt)");
        if (!annotators_.is_complete()) missing.emplace_back("annotators (.cbc)");
        if (sources_.is_cut()) missing.emplace_back("sources (.cbs)");
        if (!teams_.is_complete()) missing.emplace_back("teams (.cbj, .cbe)");
        if (!missing.empty()) {
            add_remark(record::Code::missing_companion, "the database's " + text::list_in_words(missing, "and") +
                                                            " are missing or incomplete, so its games may lack them");
        }
        std::vector<std::string> left_out;
        if (texts_ > 0) left_out.push_back(text::counted(texts_, "guiding text"));
        if (deleted_ > 0) left_out.push_back(text::counted(deleted_, "deleted game"));
        if (other_notes_ > 0)
            left_out.push_back(text::counted(other_notes_, "annotation") +
                               " that PGN cannot hold (such as training, medals or media)");
        if (!left_out.empty()) add_remark(record::Code::left_out, "left out: " + text::list_in_words(left_out, "and"));

        if (records_ < promised_)
            throw io::Error{fmt::format("the file is cut short after {} of its {} records", records_, promised_)};
        leave_out(spare_bytes_);
        if (moves_.is_cut()) throw io::Error{"its .cbg file is cut short"};
        if (annotations_.is_cut()) throw io::Error{"its .cba file is cut short"};
    }

    std::string name_;
    decltype(io::Document::open_companion) open_companion_;
    RecordFile moves_{"moves", chessbase::moves_head_bytes, 3};
    RecordFile annotations_{"annotations", chessbase::annotations_head_bytes, 4};
    NameFile players_;
    NameFile tournaments_;
    NameFile annotators_;
    NameFile sources_;
    Teams teams_;
    // Copies, since Black's come from the same files.
    std::string white_;
    std::string white_team_;
    std::uint64_t spare_bytes_ = 0;
    std::uint64_t promised_ = 0;
    std::uint64_t records_ = 0;
    std::uint64_t texts_ = 0;
    std::uint64_t deleted_ = 0;
    std::uint64_t other_notes_ = 0;
};

}  // namespace

const Decoder chessbase_decoder = binary_decoder<ChessBaseFramer>(opens_as_cbh, chessbase::decode_game);

}  // namespace movetext::formats
