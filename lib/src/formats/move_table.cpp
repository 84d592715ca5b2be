#include "formats/move_table.hpp"

#include <stdexcept>

#include "formats/csv.hpp"
#include "query/unknown_names.hpp"
#include "syntax/tags.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

class MoveTableWriter final : public Writer {
public:
    explicit MoveTableWriter(WriteOptions options) : options_{std::move(options)} {
        if (options_.columns.empty())
            options_.columns = {"game",  "ply",  "side",      "san", "uci",    "fen",
                                "clock", "eval", "eval_mate", "nag", "comment"};
        for (const std::string& name : options_.columns) {
            if (!syntax::is_tag_name(name))
                throw std::invalid_argument{"--columns: \"" + text::printable(name) + "\" is neither a tag nor a fact"};
            fields_.emplace_back(name, query::Field::Use::move_column);
            if (name != "White" && name != "Result") watch_.watch(fields_.back());
        }
    }

    std::string head() const override {
        std::string line{options_.byte_order_mark ? text::byte_order_mark : ""};
        write_csv_row(options_.columns, line);
        return line;
    }

    void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) override {
        write_moves(game, file, walker, nullptr, out);
    }

    void write_moves(const record::Game& game, std::string_view file, record::Walker& walker,
                     const query::Places* chosen, std::string& out) override {
        query::Subject subject{game, file, &walker, game.notation(options_.notation)};
        watch_.see(game);
        std::vector<std::string> cells(fields_.size());
        const auto fill = [&](bool of_move) {
            for (std::size_t column = 0; column < fields_.size(); ++column) {
                if (fields_[column].is_of_move() == of_move) cells[column] = fields_[column].text(subject).value_or("");
            }
        };
        fill(false);
        query::visit_moves(game, walker, chosen, [&](const query::Moment& moment) {
            subject.moment = &moment;
            fill(true);
            write_csv_row(cells, out);
        });
    }

    std::vector<std::string> remarks() const override { return watch_.remarks(); }

private:
    query::TagWatch watch_;
    WriteOptions options_;
    std::vector<query::Field> fields_;
};

}  // namespace

std::unique_ptr<Writer> move_table_writer(const WriteOptions& options) {
    return std::make_unique<MoveTableWriter>(options);
}

}  // namespace movetext::formats
