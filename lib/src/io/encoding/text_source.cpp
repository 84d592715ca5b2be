#include "io/encoding/text_source.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "io/converting_source.hpp"
#include "io/error.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::io {
namespace {

/// Roughly where the game ends that `bytes` begin in: at a tag that follows no tag, or where UTF-16 begins.
std::optional<std::size_t> end_of_game(std::string_view bytes, bool all) {
    constexpr std::size_t longest = 32 << 10;
    const std::string_view head = bytes.substr(0, longest);
    const auto is_clue = [](text::Block block) { return (block == '[') | (block == 0); };
    for (std::size_t at = 0; (at = text::find_first(head, at + 1, is_clue)) < head.size();) {
        const std::size_t mark = at - std::min<std::size_t>(at, head[at - 1] == '\xFF' ? 2 : 3);
        if (head[at] == 0 && !wide_encoding(head.substr(mark)).empty()) return mark;
        if (text::is_line_end(head[at - 1]) && !text::trim(head.substr(0, at)).ends_with(']')) return at;
    }
    if (head.size() < longest) return all ? std::optional{head.size()} : std::nullopt;
    return std::min(head.find_last_of(" \r\n"), longest - 1) + 1;  // a blank is part of no longer character
}

/// Where a file that is not UTF-16 or UTF-32 has been joined to one that is: at a tag without zero bytes.
std::size_t end_of_wide(std::string_view bytes, std::size_t unit) {
    const std::size_t tag = std::min(bytes.find("\"]\n"), bytes.find("\"]\r"));
    return tag == std::string_view::npos ? tag : (bytes.rfind('\0', tag) + unit) / unit * unit;
}

class TextSource final : public ConvertingSource {
public:
    TextSource(std::unique_ptr<Source> source, const std::string& encoding, bool named,
               std::shared_ptr<Stretches> stretches, std::function<EncodingSample::Verdict()> known)
        : ConvertingSource{std::move(source)},
          stretches_{std::move(stretches)},
          run_{encoding},
          named_{named},
          known_{std::move(known)} {}

private:
    std::size_t unchanged(std::string_view bytes, bool all) override {
        std::size_t at = 0;
        while (run_.empty() && (at += text::ascii_prefix(bytes.substr(at))) < bytes.size()) {
            const auto size = end_of_game(bytes.substr(at), all);
            if (!size || *size == 0 || !is_own_text(bytes.substr(at, *size))) break;
            enter({made() + at});
            at += *size;
        }
        return at;
    }

    /// A game in Windows-1252 to which a program has added lines in UTF-8 is read character by character too.
    bool is_own_text(std::string_view game) const {
        const auto is_added = [](std::string_view line) { return !text::is_ascii(line) && text::is_utf8(line); };
        return is_mostly_utf8(game) ||
               (verdict_.encoding == western && std::ranges::any_of(text::split(game, '\n'), is_added));
    }

    std::size_t convert(std::string_view bytes, bool all, std::string& out) override {
        if (!run_.empty()) return convert_run(bytes, all, out);
        const auto size = end_of_game(bytes, all);
        if (!size) return 0;
        if (*size == 0) {
            run_ = wide_encoding(bytes);
            return again;
        }
        if (!verdict_.encoding.empty())
            return decode({0, verdict_.encoding, verdict_.guessed}, bytes.substr(0, *size), true, out);
        if (!known_ && !fill_sample(bytes.substr(0, EncodingSample::reach), all)) return 0;
        verdict_ = known_ ? known_() : sample_.verdict();
        return again;
    }

    /// Adds the lines that no earlier call has. False if it should see more.
    bool fill_sample(std::string_view bytes, bool all) {
        all |= bytes.size() == EncodingSample::reach;
        sampled_ = std::clamp<std::uint64_t>(sampled_, made(), made() + bytes.size());
        const std::string_view fresh = bytes.substr(sampled_ - made());
        const std::string_view lines = all ? fresh : fresh.substr(0, fresh.rfind('\n') + 1);
        sample_.add(lines);
        sampled_ += lines.size();
        return all || sample_.is_full();
    }

    std::size_t convert_run(std::string_view bytes, bool all, std::string& out) {
        constexpr std::size_t longest_tag = 512;
        const std::size_t end = named_ ? bytes.npos : end_of_wide(bytes, run_.starts_with("UTF-16") ? 2 : 4);
        if (end == 0) {
            run_.clear();
            enter({made()});
            return again;
        }
        const std::size_t limit = all ? bytes.size() : bytes.size() - std::min(bytes.size(), longest_tag);
        const std::size_t used = decode({0, run_}, bytes.substr(0, std::min(end, limit)), false, out);
        if (ended() && used == 0) throw Error{"the " + run_ + " text is truncated in its last character"};
        if (ended() && used == bytes.size()) decode({0, run_}, "", true, out);
        return used;
    }

    std::size_t decode(Stretch stretch, std::string_view bytes, bool whole, std::string& out) {
        std::string_view rest = bytes;
        Converter& converter = converters_.try_emplace(stretch.encoding, stretch.encoding, "UTF-8").first->second;
        stretch.offset = made();
        stretch.lossy =
            !converter.convert(rest, whole, lost_character, out) || (last_.lossy && last_.encoding == stretch.encoding);
        enter(stretch);
        return bytes.size() - rest.size();
    }

    void enter(const Stretch& stretch) {
        if (std::exchange(follows_text_, false) || stretch.encoding != last_.encoding || stretch.lossy != last_.lossy)
            stretches_->add(last_ = stretch);
    }

    std::shared_ptr<Stretches> stretches_;
    std::string run_;  // the encoding of all text from here on, if it is not looked at game by game
    bool named_;
    std::function<EncodingSample::Verdict()> known_;
    bool follows_text_ = known_ != nullptr;  // which may end in any encoding, so that UTF-8 needs a stretch too
    EncodingSample sample_;
    std::uint64_t sampled_ = 0;  // how far the sample reaches, counted as made() is
    EncodingSample::Verdict verdict_;
    std::map<std::string, Converter> converters_;
    Stretch last_;
};

}  // namespace

const Stretch* stretch_at(std::span<const Stretch> stretches, std::uint64_t offset) {
    const auto later = std::ranges::upper_bound(stretches, offset, {}, &Stretch::offset);
    return later == stretches.begin() ? nullptr : &later[-1];
}

void Stretches::add(Stretch stretch) {
    const std::lock_guard lock{mutex_};
    stretches_.push_back(std::move(stretch));
}

std::vector<Stretch> Stretches::take(std::uint64_t begin, std::size_t size) {
    const std::lock_guard lock{mutex_};
    const auto later = std::ranges::lower_bound(stretches_, begin + size, {}, &Stretch::offset);
    std::vector<Stretch> taken{stretches_.begin(), later};
    for (Stretch& stretch : taken) stretch.offset -= std::min(stretch.offset, begin);
    if (!taken.empty()) stretches_.erase(stretches_.begin(), later - 1);  // the last reaches into the next text
    return taken;
}

std::unique_ptr<Source> text_source(std::unique_ptr<Source> source, const std::string& encoding, bool named,
                                    std::shared_ptr<Stretches> stretches,
                                    std::function<EncodingSample::Verdict()> known) {
    return std::make_unique<TextSource>(std::move(source), encoding, named, std::move(stretches), std::move(known));
}

}  // namespace movetext::io
