#pragma once

// Everything that the library offers. Text is UTF-8 throughout.
#include "movetext/catalog.hpp"
#include "movetext/cursor.hpp"
#include "movetext/error.hpp"
#include "movetext/game.hpp"
#include "movetext/position.hpp"
#include "movetext/reader.hpp"
#include "movetext/table.hpp"
#include "movetext/validate.hpp"
#include "movetext/value.hpp"
#include "movetext/writer.hpp"
