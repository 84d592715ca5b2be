#include "tools/validate/validate.hpp"
#include "command/command.hpp"

using movetext::render::FindingFormat;

constexpr std::pair<std::string_view, FindingFormat> finding_formats[] = {{"human", FindingFormat::human},
                                                                          {"short", FindingFormat::brief},
                                                                          {"jsonl", FindingFormat::jsonl},
                                                                          {"github", FindingFormat::github}};

int main(int argc, char** argv) {
    using namespace movetext;
    tools::ValidateOptions options;
    apps::Command command{"pgn-validate", "Replay every move of every game, and report what is wrong."};
    command.choice("--format", options.format, finding_formats, "How to print findings");
    command.flag("--strict", options.strict, "Also report style, and fail on any finding");
    command.text("--explain", "CODE", options.explain, "Explain a finding, or list them with \"all\", and stop");
    command.choosing();
    return command.run(argc, argv, [&](tools::Context& context) { return tools::validate(context, options); });
}
