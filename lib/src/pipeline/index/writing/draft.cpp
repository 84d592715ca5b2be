#include "pipeline/index/writing/draft.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "pipeline/index/writing/chess_lines.hpp"
#include "pipeline/reading/contents.hpp"
#include "query/fields/moment.hpp"
#include "query/search/target.hpp"
#include "reader/game_reader.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline::index {
namespace {

using record::Node;

std::uint32_t size_of(const auto& items) {
    return static_cast<std::uint32_t>(items.size());
}

struct TagView {
    std::uint32_t name = 0;
    std::uint32_t value_hash = 0;
    std::string_view value;

    std::size_t hash() const { return value_hash + name; }
    friend bool operator==(const TagView&, const TagView&) = default;
};

/// Nearly all names have four to eight letters, for which a call to memcmp costs more than the comparison.
bool is_same_name(std::string_view one, std::string_view other) {
    if (one.size() != other.size() || one.size() < 4 || one.size() > 8) return one == other;
    const std::size_t last = one.size() - 4;
    return std::memcmp(one.data(), other.data(), 4) == 0 && std::memcmp(&one[last], &other[last], 4) == 0;
}

struct Shape {
    bool has_variations = false;
    bool is_plain_chess = false;  ///< or Chess960, and its main line has legal moves and no set-up
};

Shape shape_of(const record::Game& game) {
    const bool is_chess = game.has_board && game.variant->orthodox;
    if (!game.codes.empty()) return {game.lacks_variations, is_chess};
    unsigned kinds = 0;
    games::Signs signs = 0;
    for (const Node& node : game.nodes) {
        kinds |= 1U << static_cast<unsigned>(node.kind);
        signs |= node.signs;
    }
    const auto has = [&](Node::Kind kind) { return (kinds >> static_cast<unsigned>(kind) & 1U) != 0; };
    return {has(Node::Kind::open), is_chess && !has(Node::Kind::set_up) && (signs & games::sign::illegal) == 0};
}

class Drafter {
public:
    Drafter(const Batch& batch, const Drafting& drafting)
        : batch_{batch}, drafting_{drafting}, tags_only_{drafting.options} {
        tags_only_.wanted = [](const record::Game& /*game*/) { return false; };
    }

    Draft draft() {
        draft_ = {.start = batch_.start,
                  .text_size = batch_.text.size(),
                  .stray_texts = batch_.contents->stray_texts,
                  .remarks = batch_.contents->remarks};
        for (const io::Stretch& stretch : batch_.stretches) {
            if (!stretch.encoding.empty()) draft_.encodings.push_back(stretch.encoding);
        }
        std::size_t nodes = 0;
        std::size_t tags = 0;
        for (const record::Game& game : batch_.games) {
            nodes += game.plies;
            tags += game.tags.size();
        }
        draft_.steps.reserve(nodes);
        draft_.late.reserve(nodes / 3);
        draft_.materials.reserve(nodes / 4);
        draft_.games.reserve(batch_.games.size());
        draft_.tags.reserve(tags);
        draft_.early_boards.reserve(std::min(nodes + batch_.games.size(), early_plies * batch_.games.size()));
        for (const record::Game& game : batch_.games) {
            if (&game != &batch_.games.back()) (&game + 1)->prefetch();
            add(game);
        }
        draft_.kinds = kinds_.entries();
        draft_.tag_names = tag_names_.entries();
        for (const auto& [name, hash, value] : tags_.entries())
            draft_.distinct_tags.push_back({name, size_of(draft_.tag_values += value), hash});
        draft_.words = words_.entries();
        return std::move(draft_);
    }

private:
    void add(const record::Game& game) {
        Draft::Game& noted = draft_.games.emplace_back();
        noted.plies = static_cast<std::uint32_t>(game.plies);
        noted.line = game.line;
        noted.offset = game.decoded ? 0 : static_cast<std::uint64_t>(game.source.data() - batch_.text.data());
        add_tags(game, noted);
        const Shape shape = shape_of(game);
        add_line(game, shape, noted);
        const bool is_guess =
            game.naming == record::Naming::inferred && game.variant != nullptr && !game.variant->is_default;
        const Kind kind{.variant = number_of_variant(game),
                        .naming = game.naming,
                        .valid = game.valid,
                        .valid_by_tags = game.findings.empty() || add_findings(game, noted),
                        .has_board = game.has_board,
                        .has_variations = shape.has_variations,
                        .has_fens = !noted.fens.empty(),
                        .stands_alone = game.closed && game.findings.empty() && !is_guess,
                        .result = game.result,
                        .ending = std::string{game.ending ? game.ending->name : ""}};
        noted.kind = kinds_.add(kind);
        if (shape.is_plain_chess && !kind.has_fens && !kind.has_variations) noted.outcome = drafting_.outcome_of(game);
    }

    void add_tags(const record::Game& game, Draft::Game& noted) {
        noted.tags.begin = size_of(draft_.tags);
        for (const record::Tag& tag : game.tags) {
            // Most games have the same names as the one before them, and some of its values.
            const std::size_t before = draft_.tags.size() - game.tags.size();
            const TagView* const last = before < draft_.tags.size() ? &tags_.entries()[draft_.tags[before]] : nullptr;
            const bool same_name = last != nullptr && is_same_name(tag_names_.entries()[last->name], tag.name);
            const std::uint32_t number = same_name && last->value == tag.value
                                             ? draft_.tags[before]
                                             : tags_.add({same_name ? last->name : tag_names_.add(tag.name),
                                                          TextDictionary::hash_of(tag.value), tag.value});
            draft_.tags.push_back(number);
        }
        noted.tags.end = size_of(draft_.tags);
    }

    void add_line(const record::Game& game, Shape shape, Draft::Game& noted) {
        const auto mark = [&](std::uint32_t Draft::Part::*bound) {
            noted.steps.*bound = size_of(draft_.steps);
            noted.early.*bound = size_of(draft_.early_boards);
            noted.keys.*bound = size_of(draft_.early_keys);
            noted.late.*bound = size_of(draft_.late);
            noted.materials.*bound = size_of(draft_.materials);
        };
        mark(&Draft::Part::begin);
        std::vector<std::string> set_ups;
        if (game.has_board) shape.is_plain_chess ? chess_.add(game, draft_) : add_any_line(game, set_ups);
        mark(&Draft::Part::end);
        if (!game.start_fen.empty() || !set_ups.empty()) noted.fens = packed(game.start_fen, set_ups);
    }

    /// It visits the positions that a search would.
    void add_any_line(const record::Game& game, std::vector<std::string>& set_ups) {
        const auto add_word = [&](std::string_view word) { draft_.steps.push_back(step::is_word | words_.add(word)); };
        const auto add_set_ups = [&](record::Notes notes) {
            for (const Node& set_up : notes.set_ups()) {
                add_word("");
                set_ups.push_back(game.text(set_up));
            }
        };
        add_set_ups(game.main_line().opening());
        std::optional<std::string> material;
        std::optional<std::uint32_t> listed;
        const auto look = [&](const query::Moment& moment, int& /*state*/) {
            const games::Position& position = batch_.walker.position();
            if (moment.ply != nullptr) {
                add_word(batch_.walker.spell());
                add_set_ups(moment.ply->notes);
            }
            if (std::string now = query::material_of(position); now != material)
                draft_.materials.push_back(Draft::is_word | words_.add(material.emplace(std::move(now))));
            const auto [board, structure] = query::BoardHashes::of(position);
            if (moment.number < early_plies) {
                draft_.early_boards.push_back(board);
                draft_.early_keys.push_back(position.key());
            } else if (std::exchange(listed, structure) != structure) {
                draft_.late.push_back(structure);
            }
            return true;
        };
        query::MomentWalk<int, decltype(look)>{batch_.walker, false, look}.through(game);
    }

    std::size_t number_of_variant(const record::Game& game) {
        if (game.variant == nullptr) return 0;
        for (std::size_t at = 0; at < draft_.variants.size(); ++at) {
            if (draft_.variants[at].first == game.variant) return at + 1;
        }
        VariantName name{.name = game.variant->name};
        // The twin of a variant that castles as in Chess960 has its name, and a tag of its own.
        if (drafting_.catalog.find(name.name) != game.variant) name.name = game.variant->tag;
        if (name.name.empty() || drafting_.catalog.find(name.name) != game.variant) {
            name = {.game_type = std::string{text::trim(game.tag("GameType").value_or(""))}};
            if (drafting_.catalog.find_game_type(name.game_type) != game.variant)
                throw io::Error{"the rules of one of its games have no name of their own"};
        }
        draft_.variants.emplace_back(game.variant, std::move(name));
        return draft_.variants.size();
    }

    /// A search that rules a game out by its tags reports only what they show. Says whether the game is valid so far.
    bool add_findings(const record::Game& game, Draft::Game& noted) {
        if (!reader_) reader_.emplace(drafting_.catalog, tags_only_).set_pdn_name(batch_.origin.named_pdn());
        record::Game unplayed;
        reader_->read(game.source, unplayed);
        std::vector<StoredFinding> findings;
        for (const record::Finding& finding : game.findings) {
            const auto same = [&](const record::Finding& other) {
                return other.code == finding.code && other.span.begin == finding.span.begin;
            };
            const bool of_decoding =
                finding.code == record::Code::doubtful_encoding || finding.code == record::Code::lost_character;
            findings.push_back(stored(finding, of_decoding || std::ranges::any_of(unplayed.findings, same)));
        }
        noted.findings = packed(findings);
        return unplayed.valid;
    }

    const Batch& batch_;
    const Drafting& drafting_;
    reader::ReadOptions tags_only_;
    std::optional<reader::GameReader> reader_;
    Draft draft_;
    Dictionary<Kind, const Kind&> kinds_;
    TextDictionary tag_names_;
    Dictionary<TagView> tags_{2000};
    TextDictionary words_;
    ChessLines chess_;
};

}  // namespace

Draft Draft::of(const Batch& batch, const Drafting& drafting) {
    return Drafter{batch, drafting}.draft();
}

std::size_t Draft::bytes() const {
    const auto bytes_of = [](const auto&... lists) { return (... + (lists.capacity() * sizeof(lists[0]))); };
    std::size_t sum = bytes_of(games, remarks, words, steps, early_boards, early_keys, late, materials);
    for (const Game& game : games) sum += game.fens.size() + game.findings.size();
    return sum;
}

}  // namespace movetext::pipeline::index
