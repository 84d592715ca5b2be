#pragma once

#include <string>

namespace movetext::test {

/// Whether another program, given by name or path, can be run. If it cannot, the calling test should return:
/// it is reported as skipped, or as failed when the environment variable CI is set.
bool installed(const std::string& program);

}  // namespace movetext::test
