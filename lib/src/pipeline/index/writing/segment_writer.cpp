#include "pipeline/index/writing/segment_writer.hpp"

#include <algorithm>
#include <utility>

#include "pipeline/index/dictionary.hpp"

namespace movetext::pipeline::index {
namespace {

using games::chess::plain_bits;

class SegmentWriter {
public:
    SegmentWriter(Segment& segment, Packer& body) : segment_{segment}, body_{body} {}

    void add(Draft& draft) {
        segment_.stray_texts += draft.stray_texts;
        for (const record::Finding& remark : draft.remarks) remarks_.push_back(stored(remark));
        for (const std::string& encoding : draft.encodings) {
            if (std::ranges::count(segment_.encodings, encoding) == 0) segment_.encodings.push_back(encoding);
        }
        std::vector<std::uint32_t> kinds;
        for (Kind kind : draft.kinds) {
            if (kind.variant > 0) kind.variant = number_of(draft.variants[kind.variant - 1]) + 1;
            kinds.push_back(kinds_.add(kind));
            if (kinds.back() == segment_.kinds.size()) segment_.kinds.push_back({std::move(kind)});
        }
        for (const Draft::Game& game : draft.games) add(draft, game, kinds[game.kind]);
        number_steps(draft);
        text_size_ += draft.text_size;
    }

    void write() {
        offsets_.push_back(text_size_);
        segment_.kind = body_.add_column(kind_);
        segment_.plies = body_.add_column(plies_);
        segment_.lines = body_.add_column(lines_);
        segment_.offsets = body_.add_column(offsets_);
        segment_.remarks = body_.add(packed(remarks_));
        segment_.troubled = body_.add(packed(troubled_));
        Packer branched;
        write_game_list(branched_, branched);
        segment_.branched = body_.add(branched.bytes);
        segment_.steps = body_.add_column(steps_.entries());
        segment_.words = body_.add_texts(words_.size(), [this](std::size_t at) { body_.add(words_.entries()[at]); });
        segment_.records = body_.add_texts(games_.size(), [this](std::size_t game) { write_record(game); });
        write_lists(games_, steps_.entries(), segment_, body_);
    }

private:
    void add(const Draft& draft, const Draft::Game& game, std::uint32_t kind) {
        const auto number = static_cast<std::uint32_t>(games_.size());
        KindTotals& totals = segment_.kinds[kind];
        ++totals.games;
        totals.plies += game.plies;
        if (totals.kind.has_variations) branched_.push_back(number);
        if (!game.findings.empty()) troubled_.push_back({number, kind, game.plies, game.findings});
        DraftedGame& drafted = games_.emplace_back(DraftedGame{&draft, &game});
        if (totals.kind.variant > 0) {
            drafted.variant_number = totals.kind.variant - 1;
            drafted.variant = variants_[drafted.variant_number];
        }
        kind_.push_back(kind);
        plies_.push_back(game.plies);
        lines_.push_back(game.line - segment_.place.line);
        offsets_.push_back(text_size_ + game.offset);
    }

    std::size_t number_of(const std::pair<const games::Variant*, VariantName>& variant) {
        const auto number = static_cast<std::size_t>(std::ranges::find(variants_, variant.first) - variants_.begin());
        if (number == variants_.size()) {
            variants_.push_back(variant.first);
            segment_.variants.push_back(variant.second);
        }
        return number;
    }

    /// The draft's steps become numbers among the segment's.
    void number_steps(Draft& draft) {
        constexpr Step unknown = 0;
        std::vector<Step> words(draft.words.size(), unknown);
        for (Step& one : draft.steps) {
            if (one < step::is_word && games::chess::is_plain(step::code_of(one))) [[likely]] {
                constexpr Step squares_and_man = (1U << plain_bits) - 1;
                std::uint32_t& number = plain_steps_[(one & squares_and_man) | step::signs_of(one) << plain_bits];
                if (number == 0) [[unlikely]]
                    number = steps_.add(one) + 1;
                one = number - 1;
                continue;
            }
            if (one >= step::is_word) {
                Step& word = words[one - step::is_word];
                if (word == unknown) word = step::is_word | words_.add(draft.words[one - step::is_word]);
                one = word;
            }
            one = steps_.add(one);
        }
    }

    void write_record(std::size_t number) {
        const DraftedGame& drafted = games_[number];
        const auto line = drafted.game->steps.of(drafted.draft->steps);
        body_.add(drafted.game->fens);
        body_.add_column(line.size(), width_for(steps_.size()), [line](std::size_t at) { return line[at]; });
    }

    Segment& segment_;
    Packer& body_;
    std::uint64_t text_size_ = 0;
    std::vector<const games::Variant*> variants_;
    Dictionary<Kind, const Kind&> kinds_;
    TextDictionary words_;
    Dictionary<Step> steps_{8000};
    /// Their numbers plus 1, or 0, without a search. Such a move can only capture and check.
    std::vector<std::uint32_t> plain_steps_ =
        std::vector<std::uint32_t>(((games::sign::capture | games::sign::check) + 1U) << plain_bits);
    std::vector<StoredFinding> remarks_;
    std::vector<TroubledGame> troubled_;
    std::vector<std::uint32_t> branched_;

    // By game.
    std::vector<DraftedGame> games_;
    std::vector<std::uint32_t> kind_;
    std::vector<std::uint32_t> plies_;
    std::vector<std::uint64_t> lines_;
    std::vector<std::uint64_t> offsets_;
};

}  // namespace

void write_segment(std::vector<Draft> drafts, Segment& segment, Packer& body) {
    SegmentWriter writer{segment, body};
    for (Draft& draft : drafts) writer.add(draft);
    writer.write();
}

void write_game_list(std::span<const std::uint32_t> games, Packer& out) {
    constexpr std::size_t longest_number = 5;
    const std::size_t begin = out.bytes.size();
    out.bytes.resize(begin + longest_number * games.size());
    char* end = out.bytes.data() + begin;
    std::uint32_t before = 0;
    for (const std::uint32_t game : games) end = Packer::put_number(game - std::exchange(before, game), end);
    out.bytes.resize(static_cast<std::size_t>(end - out.bytes.data()));
}

}  // namespace movetext::pipeline::index
