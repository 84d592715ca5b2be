// tidy IN OUT: reports what is wrong with the games of IN, and writes the valid ones to OUT in export form.
#include <iostream>
#include <movetext/movetext.hpp>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    try {
        auto reader = movetext::Reader::open(argv[1]);
        movetext::Writer writer{argv[2], movetext::Format::pgn};
        while (const auto game = reader.next()) {
            for (const movetext::Finding& finding : game->findings()) {
                std::cout << "line " << finding.line << ": " << finding.message << '\n';
            }
            if (game->valid()) writer.write(*game);
        }
        writer.commit();
        std::cout << movetext::validate({argv[2]}).valid << " valid games written\n";
    } catch (const movetext::Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
