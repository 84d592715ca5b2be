#pragma once

#include "record/walker.hpp"
#include "tools/openings/book.hpp"

namespace movetext::annotate {

/// Notes what the rules and the book say of a valid game: its opening, swings of material, draws that could be
/// claimed, its end and its length. These replace the facts of an earlier run.
void add_facts(record::Game& game, const openings::Book& book, record::Walker& walker);

}  // namespace movetext::annotate
