#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "games/variant.hpp"

namespace movetext::query {

/// A value that is worked out once for each variant that is met. Any thread may ask.
template <class Value>
class PerVariant {
public:
    explicit PerVariant(std::function<Value(const games::Variant&)> make) : make_{std::move(make)} {}

    const Value& operator[](const games::Variant& variant) {
        const std::scoped_lock lock{mutex_};
        const auto found = values_.find(&variant);
        return (found != values_.end() ? found : values_.emplace(&variant, make_(variant)).first)->second;
    }

    /// Not while another thread may ask.
    const std::map<const games::Variant*, Value>& met() const { return values_; }

private:
    std::function<Value(const games::Variant&)> make_;
    std::mutex mutex_;
    std::map<const games::Variant*, Value> values_;
};

}  // namespace movetext::query
