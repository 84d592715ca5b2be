#include "formats/json/writer.hpp"

#include <algorithm>

#include "record/commands.hpp"
#include "render/findings.hpp"
#include "text/json_output.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

class GameJson {
public:
    void write(const record::Game& game, std::string_view file, std::string& out) {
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
        write_line_keys(game.main_line);
        json_.key("result").text(game.result.empty() ? "*" : game.result);
        json_.key("plies").count(game.plies);
        if (!game.fen.empty()) json_.key("fen").text(game.fen);
        if (game.ending) json_.key("ending").text(game.ending->name);
        json_.key("valid").boolean(game.valid);
        write_findings(game.findings);
        if (!game.valid) json_.key("raw").text(game.source_text());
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

    void write_line_keys(const record::Line& line) {
        json_.texts("comments", line.comments);
        if (!line.set_up.empty()) json_.key("setup").text(line.set_up);
        json_.key("moves").begin_array();
        for (const record::Move& move : line.moves) {
            json_.begin_object();
            json_.key("san").word(move.san);
            json_.key("uci").word(move.uci);
            if (move.notes) write_notes(*move.notes);
            json_.end_object();
        }
        json_.end_array();
    }

    void write_notes(const record::Notes& notes) {
        if (!notes.spelled.empty()) json_.key("notation").text(notes.spelled);
        json_.texts("captured", notes.captured);
        if (!notes.fen.empty()) json_.key("fen").text(notes.fen);
        if (!notes.nags.empty()) {
            json_.key("nags").begin_array();
            for (const record::Nag nag : notes.nags) json_.integer(nag);
            json_.end_array();
        }
        if (!notes.comments.empty()) write_comments(notes.comments);
        if (!notes.variations.empty()) {
            json_.key("variations").begin_array();
            for (const record::Line& variation : notes.variations) {
                json_.begin_object();
                write_line_keys(variation);
                if (variation.followed_by > 0) json_.key("followed_by").count(variation.followed_by);
                json_.end_object();
            }
            json_.end_array();
        }
        if (!notes.set_up.empty()) json_.key("setup").text(notes.set_up);
    }

    void write_comments(const std::vector<std::string>& comments) {
        const record::Commentary parts = record::split_commands(comments);
        json_.texts("comments", parts.prose);
        if (!parts.has_commands()) return;
        if (parts.clock) write_seconds(json_.key("clock"), *parts.clock);
        if (parts.elapsed) write_seconds(json_.key("elapsed"), *parts.elapsed);
        if (parts.evaluation) {
            json_.key("eval").begin_object();
            (parts.evaluation->mate ? json_.key("mate") : json_.key("cp")).integer(parts.evaluation->value);
            if (parts.evaluation->depth) json_.key("depth").integer(*parts.evaluation->depth);
            json_.end_object();
        }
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

    static void write_seconds(text::JsonOutput& value, std::int64_t milliseconds) {
        if (milliseconds % 1000 == 0) return value.integer(milliseconds / 1000);
        value.real(static_cast<double>(milliseconds) / 1000);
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

    text::JsonOutput json_;
    std::string commands_;
};

}  // namespace

void write_json(const record::Game& game, std::string_view file, std::string& out) {
    GameJson{}.write(game, file, out);
}

}  // namespace movetext::formats
