#include "io/output.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "io/file/descriptor.hpp"
#include "io/file/signals.hpp"
#include "io/scratch.hpp"
#include "support/files.hpp"

namespace movetext::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_here() {
    return std::distance(fs::directory_iterator{"."}, {});
}

void write_whole(const std::string& path, std::string_view bytes) {
    io::Output output{path};
    output.write(bytes);
    output.commit();
}

/// Runs `body` in a process of its own that handles signals as the tools do. Status 2 is an Error, 3 a ClosedPipe.
int status_of(void (*body)()) {
    const pid_t child = ::fork();
    if (child == 0) {
        for (const int number : {SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
        io::handle_signals();
        try {
            body();
        } catch (const io::Error&) {
            ::_exit(2);
        } catch (const io::ClosedPipe&) {
            ::_exit(3);
        }
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

TEST_CASE("a file is replaced by the commit, and keeps its mode and the links to it") {
    const Scratch scratch;
    shell("mkdir d && echo old >d/real && chmod 640 d/real && ln -s real d/link");
    io::Output output{"d/link"};
    output.write(numbered_games(5000));
    output.flush();
    CHECK(output.replaces_file());
    CHECK(read_file("d/real") == "old\n");
    output.commit();
    CHECK((read_file("d/real") == numbered_games(5000)));
    CHECK(fs::is_symlink("d/link"));
    CHECK(fs::status("d/real").permissions() == fs::perms{0640});
}

TEST_CASE("a file with two names is never written over") {
    const Scratch scratch;
    shell("echo a much longer old text >one && ln one two");
    write_whole("one", "new");
    CHECK(read_file("one") == "new");
    CHECK(read_file("two") == "a much longer old text\n");
    CHECK(files_here() == 2);
}

TEST_CASE("if one output cannot be put in place, the others are taken back") {
    const Scratch scratch;
    shell("printf old >plain && printf old >linked && ln linked twin");
    {
        io::Output plain{"plain"};
        io::Output linked{"linked"};
        io::Output fresh{"fresh"};
        io::Output late{"late", {.overwrite = false}};
        for (io::Output* const output : {&plain, &linked, &fresh, &late}) output->write("something new");
        save("late", "another program's");
        CHECK_THROWS_WITH(io::Output::commit_together({&plain, &linked, &fresh, &late}),
                          "cannot write late: file exists");
    }
    CHECK(read_file("plain") == "old");
    CHECK(read_file("twin") == "old");
    CHECK(read_file("late") == "another program's");
    CHECK(files_here() == 4);
}

TEST_CASE("outputs are told apart by identity, also before they exist") {
    const Scratch scratch;
    shell("mkdir d && ln -s d e && ln -s d/new dangling && touch old && ln old twin");
    const auto same = [](const char* a, const char* b) { return io::Output{a}.identity() == io::Output{b}.identity(); };
    CHECK(same("d/new", "./e/../d/new"));
    CHECK(same("e/new", "dangling"));
    CHECK(same("old", "twin"));
    CHECK_FALSE(same("d/new", "new"));
    CHECK_FALSE(same("d/new", "d/other"));
}

TEST_CASE("a run that fails leaves the old file and nothing else") {
    const Scratch scratch;
    save("out", "old");
    SUBCASE("no commit") {
        io::Output{"out"}.write(numbered_games(5000));
    }
    SUBCASE("no room") {
        CHECK(status_of([] {
                  const rlimit limit{1000, 1000};
                  ::setrlimit(RLIMIT_FSIZE, &limit);
                  write_whole("out", numbered_games(100));
              }) == 2);
    }
    SUBCASE("an interrupt") {
        CHECK(status_of([] {
                  const io::Output first{"out"};
                  auto second = std::make_unique<io::Output>("second");
                  const io::Output third{"third"};
                  second.reset();
                  std::raise(SIGINT);
              }) == -SIGINT);
    }
    CHECK(read_file("out") == "old");
    CHECK(files_here() == 1);
}

TEST_CASE("a failed write names the file and the cause") {
    const Scratch scratch;
    CHECK_THROWS_WITH(write_whole("absent/out", "a"), "cannot write absent/out: no such file or directory");
    CHECK_THROWS_WITH(write_whole(".", "a"), "cannot write .: is a directory");
}

TEST_CASE("a named pipe or an open descriptor is written to, not replaced") {
    const Scratch scratch;
    shell("mkfifo pipe && printf old >log");
    const io::Descriptor reader{::open("pipe", O_RDONLY | O_NONBLOCK)};
    write_whole("pipe", "abc");
    std::array<char, 8> buffer{};
    CHECK(::read(reader.number(), buffer.data(), buffer.size()) == 3);

    const io::Descriptor log{::open("log", O_WRONLY | O_APPEND)};
    write_whole("/dev/fd/" + std::to_string(log.number()), " new");
    CHECK(read_file("log") == "old new");
}

TEST_CASE("a closed pipe is told apart from a failure") {
    CHECK(status_of([] {
              std::array<int, 2> ends{};
              if (::pipe(ends.data()) == 0) ::close(ends[0]);
              write_whole("/dev/fd/" + std::to_string(ends[1]), "a");
          }) == 3);
}

}  // namespace
}  // namespace movetext::test
