#include <future>

#include "binding.hpp"
#include "source.hpp"

namespace movetext::python {
namespace {

/// Hands over games in bunches, since taking the GIL back for each would be slow beside a busy thread.
class Games : public Source<Reader> {
public:
    using Source::Source;

    /// Appends some games, or says that there are no more. Python could drop a returned list at a Ctrl-C.
    bool take(const py::object& queue) {
        std::vector<Game> games;
        interruptibly([&] { return use([&](Reader& reader) { return take_ready(reader, games); }); });
        queue.attr("extend")(py::cast(games));
        return !games.empty();
    }

private:
    bool take_ready(Reader& reader, std::vector<Game>& games) {
        constexpr std::size_t bunch = 128;
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
        if (!reader.wait(patience)) return false;
        try {
            while (auto game = reader.next()) {
                games.push_back(std::move(*game));
                if (games.size() == bunch || !reader.wait({})) break;
            }
        } catch (const Error&) {
            if (games.empty()) throw;
            failure_ = std::current_exception();
        }
        return true;
    }

    std::exception_ptr failure_;  ///< which comes after the games that were last taken
};

std::shared_ptr<Games> games_of(Reader reader) {
    auto games = std::make_shared<Games>(std::move(reader));
    Closable::close_at_exit(games);
    return games;
}

/// A call of validate() on another thread, so that this one can hear Ctrl-C.
class Validation {
public:
    Validation(const std::vector<std::string>& paths, ReadOptions options) {
        options.stop = stop_.get_token();
        outcome_ = std::async(std::launch::async, [paths, options] {
            Outcome made;
            made.first = validate(
                paths, [&](const Finding& finding) { made.second.push_back(finding); }, options);
            return made;
        });
    }
    Validation(Validation&&) = default;
    ~Validation() { stop_.request_stop(); }

    using Outcome = std::pair<Summary, std::vector<Finding>>;
    std::future<Outcome>& outcome() { return outcome_; }

private:
    std::stop_source stop_;
    std::future<Outcome> outcome_;
};

py::tuple validate_paths(const std::vector<std::string>& paths, const ReadOptions& options) {
    const auto source = std::make_shared<Source<Validation>>(Validation{paths, options});
    Closable::close_at_exit(source);
    Validation::Outcome outcome;
    interruptibly([&] {
        return source->use([&](Validation& validation) {
            if (validation.outcome().wait_for(patience) != std::future_status::ready) return false;
            outcome = validation.outcome().get();
            return true;
        });
    });
    return py::make_tuple(to_python(outcome.first), to_python(outcome.second));
}

ReadOptions read_options(const Catalog& catalog, std::string variant, std::string encoding, std::string language,
                         bool strict, bool lenient, std::string select, std::string shard,
                         std::vector<std::string> ignore, int threads, std::string folder) {
    return {catalog, std::move(variant), std::move(encoding), std::move(language), strict,
            lenient, std::move(select),  std::move(shard),    std::move(ignore),   threads,
            {},      std::move(folder)};
}

}  // namespace

py::list to_python(const std::vector<Finding>& findings) {
    py::list list;
    for (const Finding& finding : findings) {
        const char* severity = finding.severity == Severity::error     ? "error"
                               : finding.severity == Severity::warning ? "warning"
                                                                       : "style";
        list.append(py::make_tuple(severity, finding.code, text(finding.message), text(finding.file), finding.game,
                                   finding.line, finding.column, text(finding.token), texts(finding.suggestions)));
    }
    return list;
}

py::tuple to_python(const Summary& summary) {
    return py::make_tuple(summary.files, summary.games, summary.valid, summary.invalid, summary.warnings, summary.plies,
                          texts(summary.failures), texts(summary.notes));
}

void bind_reading(py::module_& module) {
    py::class_<ReadOptions>(module, "Options").def(py::init(&read_options));
    using Texts = std::vector<std::string>;
    using Number = std::optional<std::int64_t>;
    py::class_<Filter>(module, "Filter")
        .def(py::init<std::string, std::string, bool, int, Texts, Texts, Texts, bool, bool, bool, Texts, Number,
                      std::string, Number, Number>());

    py::class_<Games, std::shared_ptr<Games>>(module, "Reader")
        .def("take", &Games::take)
        .def("close", [](Games& games) { without_gil([&] { games.close(); }); })
        .def("take_remarks", [](Games& games) { return to_python(games.use(std::mem_fn(&Reader::take_remarks))); })
        .def("summary", [](Games& games) { return to_python(games.use(std::mem_fn(&Reader::summary))); });
    module.def("scan", [](const std::vector<std::string>& paths, const Filter& filter, const ReadOptions& options) {
        std::optional<Reader> reader;
        without_gil([&] { reader = Reader::scan(paths, filter, options); });
        return games_of(std::move(*reader));
    });
    module.def("from_text", [](std::string written, const ReadOptions& options) {
        return games_of(Reader::from_text(std::move(written), options));
    });
    module.def("validate", validate_paths);
}

}  // namespace movetext::python
