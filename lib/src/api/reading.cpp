#include "api/reading.hpp"

#include <fmt/format.h>
#include <filesystem>

#include "text/unicode.hpp"
#include "tools/variants.hpp"

namespace movetext::api {
namespace {

template <class Option>
Option parsed(std::string_view name, const std::string& written, std::string_view form) {
    const auto option = written.empty() ? std::optional{Option{}} : Option::parse(written);
    if (!option) throw Error{fmt::format("{}: \"{}\" is not of the form {}", name, text::printable(written), form)};
    return *option;
}

}  // namespace

Reading::Reading(const std::vector<std::string>& paths, const ReadOptions& options)
    : catalog_{options.catalog}, context_{Access::games_of(catalog_)}, stop_with_caller_{options.stop, [this] {
                                                                                             stop();
                                                                                         }} {
    if (options.threads < 0 || options.threads > pipeline::most_threads)
        throw Error{fmt::format("the number of threads must be from 0 to {}", pipeline::most_threads)};
    context_.option_prefix.clear();
    context_.rules_text = Access::rules_of(catalog_);
    context_.reading = {.variant = options.variant.empty() ? nullptr : &known_variant(catalog_, options.variant),
                        .language = options.language,
                        .lenient = options.lenient,
                        .style = options.strict};
    std::error_code ignored;
    context_.settings = {
        .paths = paths,
        .folder = options.folder.empty() ? std::filesystem::current_path(ignored).string() : options.folder,
        .encoding = options.encoding,
        .selection = parsed<pipeline::Selection>("select", options.select, "3,7-9"),
        .shard = parsed<pipeline::Shard>("shard", options.shard, "K/N, with K from 1 to N"),
        .threads = options.threads,
        .stop = stop_.get_token()};
    context_.reporting.target = pipeline::Reporting::Target::nowhere;
    guarded([&] {
        if (!options.language.empty()) tools::check_language(context_);
        for (const std::string& code : options.ignore)
            context_.reporting.ignored.set(static_cast<std::size_t>(tools::known_code(code)));
    });
}

std::shared_ptr<const Provenance> Reading::provenance(const pipeline::Origin& origin) const {
    const std::string path = origin.path == "-" ? "/dev/stdin" : origin.path;
    return std::make_shared<const Provenance>(Provenance{catalog_, origin.name, context_.reading.lenient,
                                                         context_.reading.style, context_.reporting.ignored, path,
                                                         io::state_of(path)});
}

const io::Listing& Reading::inputs() {
    static const io::Listing none;
    return context_.settings.paths.empty() ? none : context_.outputs.inputs();
}

pipeline::Tally Reading::run(const pipeline::Job& job, std::optional<io::Document> given) {
    return pipeline::run(inputs(), context_.catalog, context_.reading, context_.settings, context_.reporting, unused_,
                         job, std::move(given));
}

void Reading::sum_up(const pipeline::Tally& tally, Summary& summary) const {
    if (stop_.stop_requested()) throw Error{"the reading was stopped"};
    summary.files = tally.files;
    summary.games = tally.total.games;
    summary.valid = tally.total.valid();
    summary.invalid = tally.total.invalid;
    summary.warnings = tally.total.of(record::Severity::warning);
    summary.plies = tally.total.plies;
}

}  // namespace movetext::api
