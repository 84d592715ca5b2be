#include "io/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "io/compress/compression.hpp"
#include "io/error.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

constexpr std::size_t output_buffer_bytes = 64 << 10;

/// A path that names an open descriptor may lead to a regular file, which the shell has opened, perhaps to append.
std::optional<int> named_descriptor(std::string_view path) {
    if (path.empty() || path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
    if (path == "/dev/stderr") return STDERR_FILENO;
    for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
        if (path.starts_with(folder)) return text::parse_count(path.substr(folder.size()));
    }
    return std::nullopt;
}

}  // namespace

Output::Output(const std::string& path, const OutputOptions& options)
    : name_{path.empty() || path == "-" ? "standard output" : path}, one_of_many_{options.one_of_many} {
    open_path(path, options);
    if (!descriptor_) fail(system_failure());
    identity_ = file_ ? identity_of(path) : identity_of(descriptor_.number());
    terminal_ = !file_ && ::isatty(descriptor_.number()) == 1;
    if (const auto* kind = options.compression ? compression_called(*options.compression) : compression_by_name(path)) {
        compressor_ = kind->make_encoder();
        packed_.resize(output_buffer_bytes);
    }
    release_descriptor();
}

Output::~Output() {
    try {
        flush();
    } catch (const std::exception&) {
        // Without a commit() the run has failed already, and that failure is the one to report.
    }
}

void Output::open_path(const std::string& path, const OutputOptions& options) {
    struct stat old {};
    if (const auto number = named_descriptor(path)) {
        descriptor_ = Descriptor::copy_of(*number);
    } else if (!options.overwrite && ::lstat(path.c_str(), &old) == 0 && !S_ISDIR(old.st_mode)) {
        throw Error{fmt::format("{} exists already; --force overwrites it", path)};
    } else if (const bool exists = ::stat(path.c_str(), &old) == 0; exists && !S_ISREG(old.st_mode)) {
        descriptor_ = Descriptor{::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY)};
    } else if (exists ? !options.as_private_as.empty() || ::access(path.c_str(), W_OK) == 0 : errno == ENOENT) {
        descriptor_ = file_.emplace(path, options.overwrite, options.as_private_as).open();
    }
}

void Output::write(std::string_view bytes) {
    if (held_.size() + bytes.size() > output_buffer_bytes) pass_held(Flush::none);
    if (bytes.size() >= output_buffer_bytes) return pass(bytes, Flush::none);
    held_.append(bytes);
}

// Nobody waits for a temporary file, and its compressed bytes should not depend on timing.
void Output::flush() {
    if (is_stream() && !closed_) pass_held(Flush::so_far);
}

void Output::spill() {
    pass_held(Flush::none);
    held_.shrink_to_fit();
}

void Output::close() {
    if (closed_) return;
    pass_held(Flush::finish);
    if (!descriptor_.close() || (file_ && !file_->seal())) fail(system_failure());
    closed_ = true;
    compressor_.reset();
    held_.shrink_to_fit();
    std::string{}.swap(packed_);
}

void Output::commit_together(const std::vector<Output*>& outputs) {
    std::vector<Output*> files;
    for (Output* const output : outputs) {
        output->close();
        if (output->file_ && !std::exchange(output->committed_, true)) files.push_back(output);
    }
    std::size_t done = 0;
    int cause = 0;
    without_interrupts([&] {
        while (done < files.size() && files[done]->file_->install(done + 1 < files.size())) ++done;
        cause = errno;
        for (std::size_t i = done; done < files.size() && i > 0; --i) files[i - 1]->file_->undo();
    });
    errno = cause;
    if (done < files.size()) files[done]->fail(system_failure());
}

void Output::pass_held(Flush flush) {
    pass(held_, flush);
    held_.clear();
}

void Output::pass(std::string_view bytes, Flush flush) {
    if (failure_) std::rethrow_exception(failure_);
    if (abandoned_) return;
    try {
        compressor_ ? compress(bytes, flush) : send(bytes);
        release_descriptor();
    } catch (const ClosedPipe&) {
        abandoned_ = true;
        if (!carries_on_ || !carries_on_()) throw;
    } catch (...) {
        failure_ = std::current_exception();
        throw;
    }
}

void Output::compress(std::string_view bytes, Flush flush) {
    for (bool flushed = flush == Flush::none; !bytes.empty() || !flushed;) {
        const Progress progress = compressor_->encode(bytes, packed_, flush);
        if (progress.fault) fail(progress.fault);
        send({packed_.data(), progress.made});
        bytes.remove_prefix(progress.used);
        flushed = flush == Flush::none || progress.complete;
    }
}

void Output::send(std::string_view bytes) {
    if (bytes.empty()) return;
    if (file_ && !descriptor_) descriptor_ = file_->open();
    if (descriptor_ && descriptor_.write_all(bytes)) return;
    if (errno == EPIPE) throw ClosedPipe{};
    fail(system_failure());
}

void Output::release_descriptor() {
    if (one_of_many_ && file_ && !descriptor_.close()) fail(system_failure());
}

void Output::fail(std::string_view cause) const {
    throw Error{fmt::format("cannot write {}: {}", name_, cause)};
}

std::string_view without_compression(std::string_view path) {
    if (const Compression* compression = compression_by_name(path)) path.remove_suffix(compression->ending.size());
    return path;
}

}  // namespace movetext::io
