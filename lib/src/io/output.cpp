#include "io/output.hpp"

#include "io/compress/compression.hpp"
#include "io/file/destination.hpp"

namespace movetext::io {

class Output::Writer {
public:
    Writer(const std::string& path, const OutputOptions& options)
        : destination_{path, options.overwrite}, one_of_many_{options.one_of_many} {
        const Compression* compression =
            options.compression ? compression_called(*options.compression) : compression_by_name(path);
        if (compression != nullptr) {
            encoder_ = compression->make_encoder();
            packed_.resize(batch);
        }
        if (one_of_many_) destination_.rest();
    }

    void write(std::string_view bytes) {
        if (held_.size() + bytes.size() > batch) pass_held(Flush::none);
        if (bytes.size() >= batch) return pass(bytes, Flush::none);
        held_.append(bytes);
    }

    // Nobody waits for a temporary file, and its compressed bytes should not depend on timing.
    void flush() {
        if (destination_.is_stream() && !closed_) pass_held(Flush::so_far);
    }

    void spill() {
        pass_held(Flush::none);
        held_.shrink_to_fit();
    }

    void close() {
        if (closed_) return;
        pass_held(Flush::finish);
        destination_.close();
        closed_ = true;
        encoder_.reset();
        held_.shrink_to_fit();
        std::string{}.swap(packed_);
    }

    Destination& destination() { return destination_; }

    std::function<bool()> carries_on;
    bool abandoned = false;

private:
    static constexpr std::size_t batch = 64 * 1024;

    void pass_held(Flush flush) {
        pass(held_, flush);
        held_.clear();
    }

    void pass(std::string_view bytes, Flush flush) {
        if (failure_) std::rethrow_exception(failure_);
        if (abandoned) return;
        try {
            encoder_ ? compress(bytes, flush) : destination_.write(bytes);
            if (one_of_many_) destination_.rest();
        } catch (const ClosedPipe&) {
            abandoned = true;
            if (!carries_on || !carries_on()) throw;
        } catch (...) {
            failure_ = std::current_exception();
            throw;
        }
    }

    void compress(std::string_view bytes, Flush flush) {
        for (bool flushed = flush == Flush::none; !bytes.empty() || !flushed;) {
            const Progress progress = encoder_->encode(bytes, packed_, flush);
            if (progress.fault) destination_.fail(progress.fault);
            destination_.write({packed_.data(), progress.made});
            bytes.remove_prefix(progress.used);
            flushed = flush == Flush::none || progress.complete;
        }
    }

    Destination destination_;
    bool one_of_many_;
    std::unique_ptr<Compressor> encoder_;
    std::string held_;
    std::string packed_;
    std::exception_ptr failure_;  // output with a gap in it must never be committed
    bool closed_ = false;
};

Output::Output(const std::string& path, const OutputOptions& options)
    : writer_{std::make_unique<Writer>(path, options)} {}

Output::~Output() {
    try {
        writer_->flush();
    } catch (const std::exception&) {
        // Without a commit() the run has failed already, and that failure is the one to report.
    }
}

void Output::write(std::string_view bytes) {
    writer_->write(bytes);
}

void Output::flush() {
    writer_->flush();
}

void Output::spill() {
    writer_->spill();
}

void Output::close() {
    writer_->close();
}

void Output::commit() {
    commit_together({this});
}

void Output::commit_together(const std::vector<Output*>& outputs) {
    std::vector<Destination*> destinations;
    for (Output* const output : outputs) {
        output->close();
        if (!std::exchange(output->committed_, true)) destinations.push_back(&output->writer_->destination());
    }
    Destination::commit(destinations);
}

void Output::when_abandoned(std::function<bool()> carries_on) {
    writer_->carries_on = std::move(carries_on);
}

bool Output::abandoned() const {
    return writer_->abandoned;
}

const std::string& Output::name() const {
    return writer_->destination().name();
}

const Identity& Output::identity() const {
    return writer_->destination().identity();
}

bool Output::is_stream() const {
    return writer_->destination().is_stream();
}

bool Output::is_terminal() const {
    return writer_->destination().is_terminal();
}

bool Output::replaces_file() const {
    return writer_->destination().replaces_file();
}

std::string_view without_compression(std::string_view path) {
    if (const Compression* compression = compression_by_name(path)) path.remove_suffix(compression->ending.size());
    return path;
}

}  // namespace movetext::io
