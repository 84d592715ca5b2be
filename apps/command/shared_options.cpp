#include "command/shared_options.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "reader/screen/screen.hpp"
#include "term/size.hpp"
#include "tools/variants.hpp"

namespace movetext::apps {
namespace {

constexpr std::pair<std::string_view, tools::Color> color_names[] = {
    {"auto", tools::Color::automatic}, {"always", tools::Color::always}, {"never", tools::Color::never}};

constexpr std::pair<std::string_view, record::Severity> failing_severities[] = {{"error", record::Severity::error},
                                                                                {"warning", record::Severity::warning}};

/// For a type that parses itself.
template <class Value>
std::function<void(const std::string&)> parsed_into(Value& target, std::string_view example) {
    return [&target, example](const std::string& value) {
        const auto parsed = Value::parse(value);
        if (!parsed) throw tools::UsageError{"\"{}\" is not of the form {}", value, example};
        target = *parsed;
    };
}

}  // namespace

SharedOptions::SharedOptions(Command& command, tools::Context& context) : context_{context} {
    command.text("--variant", "NAME", variant_, "The rules for records that name none");
    command.texts("--rules", "FILE", rules_files_, "Further variants, defined in a file");
    command.flag("--list-variants", list_variants_, "Print every game with its tags, and stop");
    command.text("--encoding", "NAME", context.settings.encoding, "The encoding of the input, in place of detection");
    command.text("--language", "CODE", context.reading.language,
                 "The piece letters (de, fr, ...), in place of detection");
    command.flag("--lenient", context.reading.lenient,
                 "Accept set-ups without kings and illegal moves that were really played, with a warning");
    command.add({.name = "--select",
                 .value_name = "GAMES",
                 .help = "Only these games, counted from 1 in each file: 3,7-9",
                 .take = parsed_into(context.settings.selection, "3,7-9")});
    command.add({.name = "--shard",
                 .value_name = "K/N",
                 .help = "Only part K of N; the N parts hold every game once",
                 .take = parsed_into(context.settings.shard, "K/N, with K from 1 to N")});
    command.number("-j,--jobs", "N", context.settings.threads, 0, pipeline::most_threads,
                   "Threads; all cores by default. The output never depends on it");
    command.text("-o,--output", "FILE", context.output_path,
                 "Write here; replaced only on completion, and compressed if the name says so");
    command.text("--summary", "FILE", context.summary_path,
                 "Write the closing counts here too, as JSON; those of shards add up");
    command.flag("-q,--quiet", context.quiet, "Print neither findings nor the summary; the exit status tells");
    command.list("--ignore", "CODE", ignored_, "Do not report this finding; an invalid game stays invalid");
    command.choice("--fail-on", context.fail_on, failing_severities,
                   "The mildest finding that gives status 1; by default an error");
    command.choice("--color", context.color, color_names, "When to use colour; NO_COLOR is honoured");
    command.flag("--no-progress", no_progress_, "Show no progress bar");
    command.add({.name = "--generate",
                 .value_name = "NAME",
                 .help = "Print the manual page or a shell's completions, and stop",
                 .choices = {"man", "bash", "zsh", "fish"},
                 .take = [this](const std::string& kind) { generate_ = kind; }});
    command.flag("--version", version_, "Print the version, and stop");
    command.flag("-h,--help", help_, "Print this help, and stop");
}

std::string SharedOptions::requested_text(const Tool& tool) const {
    if (help_) return help_text(tool);
    if (version_)
        return fmt::format("{} (movetext) {}\nvectors: {}\n", tool.name, MOVETEXT_VERSION,
                           reader::Screen::instruction_set());
    if (generate_ == "man") return manual_page(tool);
    if (!generate_.empty()) return completions(tool, generate_, context_.catalog);
    return list_variants_ ? tools::list_variants(context_.catalog) : "";
}

bool SharedOptions::settle(const Tool& tool) {
    for (const std::string& path : rules_files_) tools::load_rules(context_, path);
    if (const std::string text = requested_text(tool); !text.empty()) {
        io::Output& output = context_.outputs.open({context_.output_path});
        output.write(text);
        output.commit();
        return false;
    }
    for (const std::string& name : ignored_)
        context_.reporting.ignored.set(static_cast<std::size_t>(tools::known_code(name)));
    if (!variant_.empty()) context_.reading.variant = &tools::usable_variant(context_.catalog, variant_);
    if (!context_.reading.language.empty()) tools::check_language(context_);
    const bool terminal = term::is_terminal(STDERR_FILENO);
    context_.settings.progress = terminal && !no_progress_ && !context_.quiet;
    context_.reporting.style.color = context_.colors(terminal);
    return true;
}

}  // namespace movetext::apps
