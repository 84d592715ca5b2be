#include <algorithm>
#include <map>

#include "pipeline/index/block.hpp"
#include "pipeline/index/packing.hpp"
#include "pipeline/index/step_codes.hpp"
#include "pipeline/reading/chunk_reader.hpp"
#include "query/language/unknown_names.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline::index {
namespace {

void unpack_findings(std::string_view bytes, bool replayed, std::vector<record::Finding>& findings) {
    for (Unpacker in{bytes}; !in.empty();) {
        record::Finding finding{.code = static_cast<record::Code>(in.number() % record::code_count)};
        const bool by_tags = in.number() != 0;
        finding.line = in.number();
        finding.column = in.number();
        finding.message = in.text();
        finding.token = in.text();
        if (replayed || by_tags) findings.push_back(std::move(finding));
    }
}

class BlockUnpacker {
public:
    BlockUnpacker(std::string_view block, const Unpacking& unpacking, Contents& contents)
        : in_{block}, task_{unpacking}, contents_{contents} {
        contents.stray_texts = in_.number();
        unpack_findings(in_.text(), true, contents.remarks);
        for (std::size_t count = in_.number(); count > 0; --count) read_verdict();
        read_tags();
        for (std::size_t count = in_.number(); count > 0; --count) set_ups_.push_back(in_.text());
        for (std::string_view& moves : moves_) moves = in_.take(in_.number() * step_bytes);
    }

    std::vector<WholeGame> unpack() {
        for (Packed packed; !in_.empty();) {
            packed.verdict = &verdicts_.at(in_.number());
            packed.line += in_.number();
            packed.offset += in_.number();
            packed.plies = in_.number();
            packed.course.fewest_men = static_cast<int>(in_.number());
            packed.course.outline = in_.raw<query::StructureFilter>();
            packed.tags = in_.text();
            packed.moves = in_.text();
            packed.findings = (packed.verdict->flags & flag::has_findings) != 0 ? in_.text() : "";
            ++contents_.game_count;
            take(packed);
        }
        contents_.games.resize(games_);
        return std::move(whole_games_);
    }

private:
    struct SharedVerdict {
        record::Verdict verdict;
        unsigned flags = 0;
        int first_men = 0;
        const GameFilter* sieve = nullptr;  ///< once it has been asked for
    };

    struct SharedTag {
        std::string_view name;
        std::string_view value;
        bool needed = true;
    };

    struct Packed {
        SharedVerdict* verdict = nullptr;
        std::uint64_t line = 0;
        std::size_t offset = 0;
        std::size_t plies = 0;
        query::LineSummary course;
        std::string_view tags;
        std::string_view moves;
        std::string_view findings;
    };

    void read_verdict() {
        SharedVerdict& shared = verdicts_.emplace_back();
        record::Verdict& verdict = shared.verdict;
        shared.flags = static_cast<unsigned>(in_.number());
        verdict.valid = (shared.flags & flag::valid) != 0;
        verdict.has_board = (shared.flags & flag::has_board) != 0;
        verdict.lacks_variations = (shared.flags & flag::has_variations) != 0;
        verdict.replayed = true;
        if (const std::string_view name = in_.text(); !name.empty()) verdict.variant = task_.catalog.find(name);
        if (const std::string_view type = in_.text(); !type.empty())
            verdict.variant = task_.catalog.find_game_type(type);
        if (verdict.has_board && verdict.variant == nullptr) throw io::Error{"an index names unknown rules"};
        verdict.naming = static_cast<record::Naming>(in_.number());
        verdict.start_fen = in_.text();
        shared.first_men = static_cast<int>(in_.number());
        verdict.result = in_.text();
        if (const std::string_view name = in_.text(); !name.empty()) verdict.ending = games::Ending{.name = name};
    }

    void read_tags() {
        std::vector<SharedTag> names;
        for (std::size_t count = in_.number(); count > 0; --count) {
            SharedTag& tag = names.emplace_back(SharedTag{in_.text()});
            const auto same = [&](const std::string& name) { return text::equal_ignoring_case(name, tag.name); };
            tag.needed = !task_.demand.tags || std::ranges::any_of(*task_.demand.tags, same);
        }
        for (std::size_t count = in_.number(); count > 0; --count) {
            SharedTag& tag = tags_.emplace_back(names.at(in_.number()));
            tag.value = in_.text();
        }
    }

    void take(const Packed& packed) {
        const record::Verdict& verdict = packed.verdict->verdict;
        record::Game* game = task_.options.wanted ? &with_tags(packed) : nullptr;
        const bool replayed = game == nullptr || task_.options.wanted(*game);
        const auto pass_over = [&] {
            const bool guessed = replayed && verdict.naming == record::Naming::inferred;
            contents_.passed.push_back({task_.games_before + contents_.game_count, replayed ? packed.plies : 0,
                                        guessed ? verdict.variant : nullptr, replayed});
        };
        const bool counted = task_.demand.counts_variations && verdict.lacks_variations;
        if (!(replayed && (passes_sieve(packed) || counted)) && packed.findings.empty()) return pass_over();

        if (game == nullptr) game = &with_tags(packed);
        if (replayed) {
            static_cast<record::Verdict&>(*game) = verdict;
            game->plies = packed.plies;
            if (verdict.has_board) add_moves(packed, *game);
        } else {
            game->valid = (packed.verdict->flags & flag::valid_by_tags) != 0;
        }
        unpack_findings(packed.findings, replayed, game->findings);
        const bool picked = replayed && (!task_.demand.picks || task_.demand.picks(*game, task_.file, task_.walker));
        if (!picked && packed.findings.empty()) return pass_over();
        if (picked && task_.demand.whole) whole_games_.push_back({games_, packed.offset});
        ++games_;
    }

    bool passes_sieve(const Packed& packed) {
        SharedVerdict& shared = *packed.verdict;
        if (!shared.verdict.has_board) return true;
        if (shared.sieve == nullptr) {
            const auto [at, is_new] = sieves_.try_emplace(shared.verdict.variant);
            if (is_new) at->second = task_.demand.sieve(*shared.verdict.variant);
            shared.sieve = &at->second;
        }
        return std::ranges::all_of(shared.sieve->prospects, [&](const std::vector<query::PositionClue>& prospects) {
            return std::ranges::any_of(prospects, [&](const auto& one) { return one.may_lie_on(packed.course); });
        });
    }

    record::Game& with_tags(const Packed& packed) {
        if (games_ == contents_.games.size()) contents_.games.emplace_back();
        record::Game& game = contents_.games[games_];
        // A game that was passed over by its tags has nothing else to clear.
        game.replayed || !game.findings.empty() || !game.source.empty() ? game.clear() : game.tags.clear();
        game.number = task_.games_before + contents_.game_count;
        game.line = packed.line;
        const bool all = game.number <= query::TagWatch::games_noted;
        for (Unpacker in{packed.tags}; !in.empty();) {
            const SharedTag& tag = tags_.at(in.number());
            if (tag.needed || all) game.tags.push_back({tag.name, tag.value});
        }
        return game;
    }

    void add_moves(const Packed& packed, record::Game& game) const {
        const SharedVerdict& shared = *packed.verdict;
        if (!shared.sieve->needs_moves) return;
        const bool men_only_leave = game.variant->men_only_leave && (shared.flags & flag::has_set_ups) == 0;
        int captures_left = men_only_leave ? shared.first_men - shared.sieve->fewest_men : INT_MAX;
        std::size_t parity = 0;
        for (StepUnpacker in{packed.moves}; !in.empty() && captures_left >= 0; parity ^= 1) {
            const std::uint64_t step = word_at(&moves_[parity].at(in.next() * step_bytes));
            const auto value = static_cast<std::uint32_t>(step >> 8);
            if (static_cast<games::Signs>(step) == set_up_signs) [[unlikely]] {
                game.nodes.push_back(game.make_node(record::Node::Kind::set_up, set_ups_.at(value)));
                continue;
            }
            game.nodes.emplace_back(text::Span{}, record::Node::Kind::move, value, static_cast<games::Signs>(step));
            captures_left -= (step & games::sign::capture) != 0 ? 1 : 0;
        }
    }

    Unpacker in_;
    const Unpacking& task_;
    Contents& contents_;
    std::vector<SharedVerdict> verdicts_;
    std::vector<SharedTag> tags_;
    std::vector<std::string_view> set_ups_;
    std::array<std::string_view, 2> moves_;
    std::map<const games::Variant*, GameFilter> sieves_;
    std::size_t games_ = 0;  ///< in the contents so far
    std::vector<WholeGame> whole_games_;
};

}  // namespace

std::vector<WholeGame> unpack_block(std::string_view block, const Unpacking& unpacking, Contents& contents) {
    return BlockUnpacker{block, unpacking, contents}.unpack();
}

}  // namespace movetext::pipeline::index
