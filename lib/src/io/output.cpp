#include "io/output.hpp"

#include "io/compress/compression.hpp"
#include "io/file/destination.hpp"

namespace movetext::io {

class Output::Writer {
public:
    Writer(const std::string& path, const Compression* compression) : destination_{path} {
        if (compression != nullptr) {
            encoder_ = compression->make_encoder();
            packed_.resize(batch);
        }
    }

    void write(std::string_view bytes) {
        if (held_.size() + bytes.size() > batch) pass_held(Flush::none);
        if (bytes.size() >= batch) return pass(bytes, Flush::none);
        held_.append(bytes);
    }

    // Nobody waits for a temporary file, and its compressed bytes should not depend on timing.
    void flush() {
        if (destination_.is_stream() && !committed_) pass_held(Flush::so_far);
    }

    void commit() {
        if (committed_) return;
        pass_held(Flush::finish);
        destination_.commit();
        committed_ = true;
    }

    const Destination& destination() const { return destination_; }

private:
    static constexpr std::size_t batch = 64 * 1024;

    void pass_held(Flush flush) {
        pass(held_, flush);
        held_.clear();
    }

    void pass(std::string_view bytes, Flush flush) {
        if (failure_) std::rethrow_exception(failure_);
        try {
            encoder_ ? compress(bytes, flush) : destination_.write(bytes);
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
    std::unique_ptr<Encoder> encoder_;
    std::string held_;
    std::string packed_;
    std::exception_ptr failure_;  // output with a gap in it must never be committed
    bool committed_ = false;
};

Output::Output(const std::string& path) : writer_{std::make_unique<Writer>(path, compression_by_name(path))} {}

Output::Output(const std::string& path, std::string_view compression)
    : writer_{std::make_unique<Writer>(path, compression_called(compression))} {}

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

void Output::commit() {
    writer_->commit();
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
