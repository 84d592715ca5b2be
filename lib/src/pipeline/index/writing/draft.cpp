#include "pipeline/index/writing/draft.hpp"

#include <algorithm>
#include <utility>

#include "games/notation/letters.hpp"
#include "pipeline/index/dictionary.hpp"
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
        for (const record::Game& game : batch_.games) nodes += game.plies;
        draft_.steps.reserve(nodes);
        draft_.late.reserve(nodes / 2);
        draft_.games.reserve(batch_.games.size());
        draft_.early.reserve(std::min(nodes + batch_.games.size(), early_plies * batch_.games.size()));
        for (const record::Game& game : batch_.games) add(game);
        for (const std::string& kind : kinds_.entries()) draft_.kinds.push_back(unpacked<Kind>(kind));
        draft_.tag_names = tag_names_.entries();
        draft_.distinct_steps = steps_.entries();
        draft_.late.shrink_to_fit();
        draft_.materials.shrink_to_fit();
        return std::move(draft_);
    }

private:
    void add(const record::Game& game) {
        Draft::Game& noted = draft_.games.emplace_back();
        noted.plies = static_cast<std::uint32_t>(game.plies);
        noted.line = game.line;
        noted.offset = game.decoded ? 0 : static_cast<std::uint64_t>(game.source.data() - batch_.text.data());
        add_tags(game, noted);
        const bool regular = add_steps(game, noted);
        if (game.has_board) add_positions(game, noted);
        const bool is_guess =
            game.naming == record::Naming::inferred && game.variant != nullptr && !game.variant->is_default;
        const Kind kind{.variant = number_of_variant(game),
                        .naming = game.naming,
                        .valid = game.valid,
                        .valid_by_tags = game.findings.empty() || add_findings(game, noted),
                        .has_board = game.has_board,
                        .has_variations = game.has_variations(),
                        .has_fens = !noted.fens.empty(),
                        .stands_alone = game.closed && game.findings.empty() && !is_guess,
                        .result = game.result,
                        .ending = std::string{game.ending ? game.ending->name : ""}};
        entry_.bytes.clear();
        entry_(kind);
        noted.kind = kinds_.add(entry_.bytes);
        if (game.has_board && regular && !kind.has_fens && !kind.has_variations)
            noted.outcome = drafting_.outcome_of(game);
    }

    void add_tags(const record::Game& game, Draft::Game& noted) {
        noted.tags.begin = size_of(draft_.tags);
        for (const record::Tag& tag : game.tags) {
            // Most games have the same names as the one before them.
            const std::size_t before = draft_.tags.size() - game.tags.size();
            const bool same = before < draft_.tags.size() && tag_names_.entries()[draft_.tags[before].name] == tag.name;
            draft_.tag_values += tag.value;
            draft_.tags.push_back(
                {same ? draft_.tags[before].name : tag_names_.add(tag.name), size_of(draft_.tag_values)});
        }
        noted.tags.end = size_of(draft_.tags);
    }

    /// Says whether every move is legal and counts as one.
    bool add_steps(const record::Game& game, Draft::Game& noted) {
        std::vector<std::string> set_ups;
        games::Signs signs = 0;
        noted.steps.begin = size_of(draft_.steps);
        const Node* const end = game.nodes.data() + game.nodes.size();
        for (const Node* node = game.nodes.data(); node != end; node = node->next()) {
            if (!node->played) continue;
            if (node->kind == Node::Kind::move) {
                signs |= node->signs;
                draft_.steps.push_back(steps_.add(std::uint64_t{node->value} << 8 | node->signs));
            } else if (node->kind == Node::Kind::set_up) {
                draft_.steps.push_back(steps_.add(set_up_step));
                set_ups.push_back(game.text(*node));
            }
        }
        noted.steps.end = size_of(draft_.steps);
        if (!game.start_fen.empty() || !set_ups.empty()) noted.fens = packed(game.start_fen, set_ups);
        return (signs & (games::sign::illegal | games::sign::uncounted)) == 0;
    }

    /// It visits the positions that a search would.
    void add_positions(const record::Game& game, Draft::Game& noted) {
        noted.early.begin = size_of(draft_.early);
        noted.late.begin = size_of(draft_.late);
        noted.materials.begin = size_of(draft_.materials);
        // In chess, only these change the material, and only a move that resets the half-move clock changes the pawns.
        constexpr games::Signs changes_men = games::sign::capture | games::sign::promotion | games::sign::illegal;
        const bool is_chess = game.variant->orthodox;
        std::optional<std::uint64_t> listed;
        const auto look = [&](const query::Moment& moment, int& /*state*/) {
            const games::Position& position = batch_.walker.position();
            const games::Signs change =
                is_chess && moment.ply != nullptr ? moment.ply->signs() & changes_men : changes_men;
            if (change == games::sign::capture) {
                structure_.take_man(position, games::letter_for(position.turn(), position.last_details().captured));
                draft_.materials.insert(draft_.materials.end(), structure_.material().begin(),
                                        structure_.material().end());
            } else if (change != 0) {
                structure_.count_men(position);
                add_material(noted);
            } else if (position.quiet_plies() == 0) {
                structure_.place_pawns(position);
            }
            if (moment.number < early_plies) {
                draft_.early.push_back({structure_.board_hash(position), position.key()});
            } else if (std::exchange(listed, structure_.hash()) != structure_.hash()) {
                draft_.late.push_back(structure_.hash());
            }
            return true;
        };
        query::MomentWalk<int, decltype(look)>{batch_.walker, false, look}.through(game);
        noted.early.end = size_of(draft_.early);
        noted.late.end = size_of(draft_.late);
        noted.materials.end = size_of(draft_.materials);
    }

    void add_material(const Draft::Game& noted) {
        const std::string_view material = structure_.material();
        const std::string_view so_far{draft_.materials.data(), draft_.materials.size()};
        if (so_far.substr(noted.materials.begin).ends_with(material)) return;
        draft_.materials.insert(draft_.materials.end(), material.begin(), material.end());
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
    Dictionary<std::string, std::string_view> kinds_;
    Dictionary<std::string, std::string_view> tag_names_;
    Dictionary<std::uint64_t> steps_{4000};
    query::Structure structure_;
    Packer entry_;
};

}  // namespace

Draft Draft::of(const Batch& batch, const Drafting& drafting) {
    return Drafter{batch, drafting}.draft();
}

std::size_t Draft::bytes() const {
    std::size_t sum = games.size() * sizeof(Game) + steps.size() * sizeof(std::uint32_t) +
                      early.size() * sizeof(Visit) + (late.size() + distinct_steps.size()) * sizeof(std::uint64_t) +
                      materials.size() + remarks.size() * sizeof(record::Finding);
    for (const Game& game : games) sum += game.fens.size() + game.findings.size();
    return sum;
}

}  // namespace movetext::pipeline::index
