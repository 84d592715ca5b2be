#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "pipeline/index/block.hpp"
#include "pipeline/index/packing.hpp"
#include "pipeline/index/step_codes.hpp"
#include "pipeline/reading/chunk_reader.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline::index {
namespace {

using record::Node;

/// Numbers its entries so that the commonest take the fewest bytes.
template <class Entry>
class Dictionary {
public:
    /// Gives a ticket, for number_of() once the dictionary has been written.
    std::uint32_t add(const Entry& entry) {
        if (4 * entries_.size() >= slots_.size()) [[unlikely]]
            grow();
        std::uint32_t& slot = slot_of(entry);
        if (slot == 0) {
            entries_.emplace_back(entry, 0);
            slot = static_cast<std::uint32_t>(entries_.size());
        }
        ++entries_[slot - 1].second;
        return slot - 1;
    }

    void write(Packer& out) {
        std::vector<std::uint32_t> order(entries_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t ticket) { return entries_[ticket].second; });
        numbers_.resize(order.size());
        out.number(order.size());
        for (std::uint32_t number = 0; number < order.size(); ++number) {
            numbers_[order[number]] = number;
            if constexpr (const Entry& entry = entries_[order[number]].first; std::is_integral_v<Entry>) {
                for (std::size_t byte = 0; byte < step_bytes; ++byte) out.byte(entry >> 8 * byte);
            } else {
                out.bytes += entry;
            }
        }
    }

    std::uint32_t number_of(std::uint32_t ticket) const { return numbers_[ticket]; }

private:
    // Every move of an archive is looked up here, and std::unordered_map took a third of the time of indexing.
    std::uint32_t& slot_of(const Entry& entry) {
        for (std::size_t at = std::hash<Entry>{}(entry)*0x9E3779B97F4A7C15 >> 32U;; ++at) {
            std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
            if (slot == 0 || entries_[slot - 1].first == entry) return slot;
        }
    }

    void grow() {
        slots_.assign(std::max<std::size_t>(64, 2 * slots_.size()), 0);
        for (std::uint32_t ticket = 0; ticket < entries_.size(); ++ticket) slot_of(entries_[ticket].first) = ticket + 1;
    }

    std::vector<std::uint32_t> slots_;                      ///< each a ticket plus 1, or 0; a power of two of them
    std::vector<std::pair<Entry, std::uint32_t>> entries_;  ///< with how often each was added
    std::vector<std::uint32_t> numbers_;
};

void pack_finding(const record::Finding& finding, bool by_tags, Packer& out) {
    out.number(static_cast<std::uint64_t>(finding.code));
    out.number(by_tags ? 1 : 0);
    out.number(finding.line);
    out.number(finding.column);
    out.text(finding.message);
    out.text(finding.token);
}

class BlockPacker {
public:
    BlockPacker(const Batch& batch, const games::Catalog& catalog, reader::ReadOptions options)
        : batch_{batch}, catalog_{catalog}, tags_only_{std::move(options)}, reader_{catalog, tags_only_} {
        tags_only_.wanted = [](const record::Game& /*game*/) { return false; };
        reader_.set_pdn_name(batch.origin.named_pdn());
    }

    std::string pack() {
        for (const record::Game& game : batch_.games) note(game);
        pack_text_between();
        verdicts_.write(out_);
        out_.number(tag_names_.size());
        for (const std::string_view name : tag_names_) out_.text(name);
        tags_.write(out_);
        out_.number(set_ups_.size());
        for (const std::string& fen : set_ups_) out_.text(fen);
        for (auto& moves : moves_) moves.write(out_);
        pack_games();
        return std::move(out_.bytes);
    }

private:
    struct Noted {
        query::LineSummary course;
        std::uint32_t verdict = 0;
        std::size_t steps = 0;
        Packer findings;
    };

    void note(const record::Game& game) {
        Noted& noted = noted_.emplace_back();
        if (game.has_board) noted.course = query::LineSummary::of(game, batch_.walker);
        for (const record::Tag& tag : game.tags) {
            const auto [name, is_new] = name_numbers_.try_emplace(tag.name, tag_names_.size());
            if (is_new) tag_names_.push_back(tag.name);
            entry_.bytes.clear();
            entry_.number(name->second);
            entry_.text(tag.value);
            tickets_.push_back(tags_.add(entry_.bytes));
        }
        const std::size_t earlier_set_ups = set_ups_.size();
        for (const Node* node = game.nodes.data(); node != game.nodes.data() + game.nodes.size(); node = node->next()) {
            if (!node->played || (node->kind != Node::Kind::move && node->kind != Node::Kind::set_up)) continue;
            const bool is_move = node->kind == Node::Kind::move;
            const std::uint64_t step =
                is_move ? std::uint64_t{node->value} << 8 | node->signs : set_ups_.size() << 8 | set_up_signs;
            if (!is_move) set_ups_.push_back(game.text(*node));
            tickets_.push_back(moves_[noted.steps++ % 2].add(step));
        }
        const bool valid_by_tags = game.findings.empty() || pack_findings(game, noted.findings);
        note_verdict(game, (valid_by_tags ? flag::valid_by_tags : 0) |
                               (set_ups_.size() > earlier_set_ups ? flag::has_set_ups : 0));
    }

    void note_verdict(const record::Game& game, unsigned flags) {
        entry_.bytes.clear();
        entry_.number(flags | (game.valid ? flag::valid : 0) | (game.has_board ? flag::has_board : 0) |
                      (game.findings.empty() ? 0 : flag::has_findings) |
                      (game.has_variations() ? flag::has_variations : 0));
        pack_variant(game);
        entry_.number(static_cast<std::uint64_t>(game.naming));
        entry_.text(game.start_fen);
        entry_.number(static_cast<std::uint64_t>(noted_.back().course.first_men));
        entry_.text(game.result);
        entry_.text(game.ending ? game.ending->name : "");
        noted_.back().verdict = verdicts_.add(entry_.bytes);
    }

    /// By its name, or by the GameType tag where that asks for the same game on a board with other labels.
    void pack_variant(const record::Game& game) {
        const bool by_name = game.variant == nullptr || catalog_.find(game.variant->name) == game.variant;
        const std::string_view type = by_name ? "" : text::trim(game.tag("GameType").value_or(""));
        if (!by_name && catalog_.find_game_type(type) != game.variant)
            throw io::Error{"the rules of one of its games have no name of their own"};
        entry_.text(by_name && game.variant != nullptr ? std::string_view{game.variant->name} : "");
        entry_.text(type);
    }

    /// A search that rules a game out by its tags reports only what they show. Says whether the game is valid so far.
    bool pack_findings(const record::Game& game, Packer& out) {
        record::Game unplayed;
        reader_.read(game.source, unplayed);
        for (const record::Finding& finding : game.findings) {
            const auto same = [&](const record::Finding& other) {
                return other.code == finding.code && other.span.begin == finding.span.begin;
            };
            const bool of_decoding =
                finding.code == record::Code::doubtful_encoding || finding.code == record::Code::lost_character;
            pack_finding(finding, of_decoding || std::ranges::any_of(unplayed.findings, same), out);
        }
        return unplayed.valid;
    }

    void pack_text_between() {
        const Contents& contents = *batch_.contents;
        out_.number(contents.stray_texts);
        Packer remarks;
        for (const record::Finding& remark : contents.remarks) pack_finding(remark, true, remarks);
        out_.text(remarks.bytes);
    }

    void pack_games() {
        auto ticket = tickets_.begin();
        std::uint64_t line = 0;
        const char* start = batch_.text.data();
        for (std::size_t at = 0; at < noted_.size(); ++at) {
            const record::Game& game = batch_.games[at];
            const Noted& noted = noted_[at];
            out_.number(verdicts_.number_of(noted.verdict));
            out_.number(game.line - std::exchange(line, game.line));
            const char* const begin = game.decoded ? start : game.source.data();
            out_.number(static_cast<std::uint64_t>(begin - std::exchange(start, begin)));
            out_.number(game.plies);
            out_.number(static_cast<std::uint64_t>(noted.course.fewest_men));
            out_.raw(noted.course.outline);
            entry_.bytes.clear();
            for (std::size_t tag = 0; tag < game.tags.size(); ++tag) entry_.number(tags_.number_of(*ticket++));
            out_.text(entry_.bytes);
            entry_.bytes.clear();
            StepPacker steps{entry_.bytes};
            for (std::size_t step = 0; step < noted.steps; ++step) steps.add(moves_[step % 2].number_of(*ticket++));
            steps.finish();
            out_.text(entry_.bytes);
            if (!game.findings.empty()) out_.text(noted.findings.bytes);
        }
    }

    const Batch& batch_;
    const games::Catalog& catalog_;
    reader::ReadOptions tags_only_;
    reader::GameReader reader_;
    Dictionary<std::string> verdicts_;
    std::unordered_map<std::string_view, std::size_t> name_numbers_;
    std::vector<std::string_view> tag_names_;
    Dictionary<std::string> tags_;
    std::vector<std::string> set_ups_;
    std::array<Dictionary<std::uint64_t>, 2> moves_;
    std::vector<std::uint32_t> tickets_;  ///< of each game's tags and then its moves
    std::vector<Noted> noted_;
    Packer entry_;
    Packer out_;
};

}  // namespace

std::string pack_block(const Batch& batch, const games::Catalog& catalog, const reader::ReadOptions& options) {
    return BlockPacker{batch, catalog, options}.pack();
}

}  // namespace movetext::pipeline::index
