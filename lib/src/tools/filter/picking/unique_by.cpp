#include "tools/filter/picking/unique_by.hpp"

#include <limits>
#include <utility>

#include "io/scratch/packing.hpp"
#include "syntax/tags.hpp"
#include "tools/usage_error.hpp"

namespace movetext::tools {

UniqueBy::UniqueBy(const std::vector<std::string>& names, const std::string& option, RowSize row_size, bool in_memory)
    : row_size_{row_size},
      distinct_{in_memory ? std::numeric_limits<std::size_t>::max() : io::Distinct::usual_capacity} {
    using Use = query::Field::Use;
    for (const std::string& name : names) {
        if (!syntax::is_tag_name(name)) throw UsageError{"{}: \"{}\" is neither a tag nor a fact", option, name};
        const query::Field& field = fields_.emplace_back(name, row_size != nullptr ? Use::move_column : Use::column);
        if (field.is_tag() && query::Field{name, Use::move_column}.is_of_move())
            throw UsageError{"{}: {} is a field of a move, so the rows must be moves", option, name};
    }
}

std::string UniqueBy::hashes_of(query::Subject subject, const query::Places* chosen) const {
    std::string hashes;
    std::string values;
    const auto add_values = [&](bool of_move) {
        for (const query::Field& field : fields_) {
            if (field.is_of_move() == of_move) pack_value(field.value(subject), values);
        }
    };
    add_values(false);
    if (row_size_ == nullptr) {
        io::Distinct::append_hash(values, hashes);
        return hashes;
    }
    const std::size_t of_game = values.size();
    query::visit_moves(subject.game, *subject.walker, chosen, [&](const query::Moment& moment) {
        subject.moment = &moment;
        values.resize(of_game);
        add_values(true);
        io::Distinct::append_hash(values, hashes);
    });
    return hashes;
}

template <class Stays>
bool UniqueBy::thin(Pick& pick, std::size_t rows, Stays stays) {
    if (row_size_ == nullptr) return stays(0);
    kept_.clear();
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t size = row_size_(pick.written);
        if (stays(row)) kept_ += pick.written.substr(0, size);
        pick.written.remove_prefix(size);
    }
    pick.written = kept_;
    return !kept_.empty();
}

bool UniqueBy::passes(Pick& pick) {
    std::string verdicts = distinct_.offer(pick.hashes);
    const bool any =
        thin(pick, verdicts.size(), [&](std::size_t row) { return verdicts[row] != io::Distinct::repeat; });
    if (!any || !distinct_.has_overflowed()) return any;
    std::erase(verdicts, io::Distinct::repeat);
    pick.hashes = std::move(verdicts);
    record_.clear();
    pick.pack(record_);
    waiting_.append_record(record_);
    return false;
}

void UniqueBy::release(const std::function<bool(Pick)>& take) {
    distinct_.settle();
    for (io::SpoolReader waiting{std::move(waiting_)}; !waiting.at_end();) {
        Pick pick = Pick::unpack(waiting.take_record());
        const auto is_first = [&](std::size_t row) { return distinct_.is_first(pick.hashes[row]); };
        if (thin(pick, pick.hashes.size(), is_first) && !take(std::move(pick))) return;
    }
}

}  // namespace movetext::tools
