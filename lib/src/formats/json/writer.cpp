#include "formats/writers.hpp"

#include <algorithm>

#include "record/foreign_commands.hpp"
#include "render/findings.hpp"
#include "text/json_output.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

class GameJson {
public:
    GameJson(const record::Game& game, const WriteOptions& options, record::Walker& walker)
        : game_{game},
          walker_{walker},
          notation_{game.notation(options.notation)},
          fens_{options.fens},
          has_more_keys_{fens_ || notation_ != games::Notation::standard} {}

    void write(std::string_view file, std::string& out) {
        const record::Game& game = game_;
        json_.begin_object();
        json_.key("format").integer(json_format);
        if (!file.empty()) write_origin(game, file);
        json_.key("variant").text(game.variant != nullptr ? std::string_view{game.variant->name} : "unknown");
        // Where two games share a name, their long GameType tells them apart.
        if (game.naming != record::Naming::tag && game.variant != nullptr &&
            game.variant->game_type.find(',') != std::string::npos) {
            json_.key("game_type").text(game.variant->game_type);
        }
        write_tags(game.tags);
        const bool only_spells = !game.last_fen.empty() && !has_more_keys_;
        if (only_spells) {
            walker_.start_spelling(game);
        } else if (game.has_board) {
            walker_.start(game);
        }
        write_line_keys(game.main_line(), [&](const auto& visit) {
            if (game.has_board) walker_.walk_on(visit);
        });
        json_.key("result").text(game.result);
        json_.key("plies").count(game.plies);
        if (game.has_board) json_.key("fen").text(only_spells ? game.last_fen : walker_.position().fen());
        if (game.ending) json_.key("ending").text(game.ending->name);
        json_.key("valid").boolean(game.valid);
        write_findings(game.findings);
        if (!game.valid) json_.key("raw").text(text::as_utf8(game.source));
        json_.end_object();
        json_.append_to(out);
    }

private:
    void write_origin(const record::Game& game, std::string_view file) {
        json_.key("source").begin_object();
        json_.key("file").text(text::as_utf8(file));
        json_.key("game").count(game.number);
        json_.key("line").count(game.line);
        json_.end_object();
    }

    /// An object holds a name once, so the repeats get a list of their own.
    void write_tags(const std::vector<record::Tag>& tags) {
        std::vector<const record::Tag*> repeats;
        json_.key("tags").begin_object();
        for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
            if (std::any_of(tags.begin(), tag, [&](const record::Tag& other) { return other.name == tag->name; })) {
                repeats.push_back(&*tag);
            } else {
                json_.key(tag->name).text(tag->value);
            }
        }
        json_.end_object();
        if (repeats.empty()) return;
        json_.key("repeated_tags").begin_array();
        for (const record::Tag* tag : repeats) {
            json_.begin_object();
            json_.key("name").text(tag->name);
            json_.key("value").text(tag->value);
            json_.key("index").integer(tag - tags.data());
            json_.end_object();
        }
        json_.end_array();
    }

    template <class Walk>
    void write_line_keys(record::Line line, Walk walk) {
        json_.texts("comments", game_.comments(line.opening()));
        write_set_up(line.opening());
        json_.key("moves").begin_array();
        walk([this](const record::Ply& ply) { write_move(ply); });
        json_.end_array();
    }

    [[gnu::always_inline]] void write_move(const record::Ply& ply) {
        if (ply.node->hints == 0 || has_more_keys_) {
            open_from_position(ply.signs());
        } else {
            const games::Spellings words = walker_.spellings(ply);
            json_.begin_object("san", words.standard, "uci", words.coordinates);
        }
        if (!ply.notes.nodes.empty()) write_notes(ply.notes, ply.side);
        json_.end_object();
    }

    [[gnu::noinline]] void open_from_position(games::Signs made) {
        json_.begin_object();
        json_.key("san").word(walker_.spell());
        json_.key("uci").word(walker_.spell(games::Notation::coordinates));
        if (notation_ != games::Notation::standard) json_.key("notation").text(walker_.spell(notation_));
        if (game_.variant->lists_captures && (made & games::sign::capture) != 0) write_captured();
        if (fens_) json_.key("fen").text(walker_.position().fen());
    }

    void write_captured() {
        const games::Position& position = walker_.position();
        std::vector<std::string> names;
        for (const games::Cell cell : position.trace_at(position.steps()).captured)
            names.push_back(position.layout().name(cell));
        json_.texts("captured", names);
    }

    [[gnu::noinline]] void write_notes(record::Notes notes, games::Side mover) {
        if (const record::Node& first = notes.nodes[0];
            notes.nodes.size() == 1 && first.kind == record::Node::Kind::comment) {
            std::string_view comment = game_.untidy_text(first);
            const auto evaluation = comment.starts_with("[%e") ? record::take_evaluation(comment) : std::nullopt;
            if (const auto clock = record::lone_clock(comment)) {
                write_seconds(json_.key("clock"), *clock);
                if (evaluation) write_evaluation(*evaluation);
                return;
            }
        }
        if (!notes.glyphs().empty()) {
            json_.key("nags").begin_array();
            for (const record::Node& glyph : notes.glyphs()) json_.count(glyph.value);
            json_.end_array();
        }
        std::size_t count = 0;
        for (const record::Node& comment : notes.comments()) {
            if (count == comments_.size()) comments_.emplace_back();
            comments_[count++] = game_.text(comment, buffer_);
        }
        if (count > 0) write_comments({comments_.data(), count}, mover);
        if (!notes.variations().empty()) write_variations(notes);
        write_set_up(notes);
    }

    void write_variations(record::Notes notes) {
        json_.key("variations").begin_array();
        for (const record::Node& open : notes.variations()) {
            json_.begin_object();
            write_line_keys(record::Line::opened_by(open),
                            [&](const auto& visit) { walker_.walk_variation(open, visit); });
            std::size_t followers = 0;
            for (const record::Node* node = open.next();
                 node != std::to_address(notes.nodes.end()) && node->played && node->kind != record::Node::Kind::open;
                 ++node)
                followers += node->kind == record::Node::Kind::comment ? 1 : 0;
            if (followers > 0) json_.key("followed_by").count(followers);
            json_.end_object();
        }
        json_.end_array();
    }

    void write_set_up(record::Notes notes) {
        if (!notes.set_ups().empty()) json_.key("setup").text(game_.set_up(notes));
    }

    void write_comments(std::span<const std::string> comments, games::Side mover) {
        const record::Commentary parts = record::commentary_of(game_, comments, mover);
        json_.texts("comments", parts.prose);
        if (!parts.has_commands()) return;
        if (parts.clock) write_seconds(json_.key("clock"), *parts.clock);
        if (parts.elapsed) write_seconds(json_.key("elapsed"), *parts.elapsed);
        if (parts.evaluation) write_evaluation(*parts.evaluation);
        json_.texts("arrows", parts.arrows);
        json_.texts("squares", parts.squares);

        // The comments are also given as written, unless join_commands() would restore them.
        commands_.clear();
        record::write_commands(parts, commands_);
        if (commands_ != comments.back() ||
            !std::equal(parts.prose.begin(), parts.prose.end(), comments.begin(), comments.end() - 1)) {
            json_.texts("written", comments);
        }
    }

    void write_evaluation(const record::Evaluation& evaluation) {
        json_.key("eval").begin_object();
        (evaluation.mate ? json_.key("mate") : json_.key("cp")).integer(evaluation.value);
        if (evaluation.depth) json_.key("depth").integer(*evaluation.depth);
        json_.end_object();
    }

    static void write_seconds(text::JsonOutput& value, std::int64_t milliseconds) {
        value.thousandths(static_cast<std::uint64_t>(milliseconds));
    }

    void write_findings(const std::vector<record::Finding>& findings) {
        if (findings.empty()) return;
        json_.key("findings").begin_array();
        for (const record::Finding& finding : findings) {
            json_.begin_object();
            render::write_finding_keys(finding, json_);
            json_.end_object();
        }
        json_.end_array();
    }

    const record::Game& game_;
    record::Walker& walker_;
    games::Notation notation_;
    bool fens_;
    bool has_more_keys_;  ///< for each move
    text::JsonOutput json_;
    // Kept from move to move, to save allocations.
    std::vector<std::string> comments_;
    std::string buffer_;
    std::string commands_;
};

class JsonWriter final : public Writer {
public:
    JsonWriter(WriteOptions options, bool array) : options_{std::move(options)}, array_{array} {}

    std::string head() const override { return array_ ? "[" : ""; }
    std::string_view separator() const override { return array_ ? "," : ""; }
    void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) override {
        if (array_) out += '\n';
        GameJson{game, options_, walker}.write(file, out);
        if (!array_) out += '\n';
    }
    std::string foot() const override { return array_ ? "\n]\n" : ""; }

private:
    WriteOptions options_;
    bool array_;
};

}  // namespace

std::unique_ptr<Writer> json_writer(const WriteOptions& options) {
    return std::make_unique<JsonWriter>(options, true);
}

std::unique_ptr<Writer> jsonl_writer(const WriteOptions& options) {
    return std::make_unique<JsonWriter>(options, false);
}

}  // namespace movetext::formats
