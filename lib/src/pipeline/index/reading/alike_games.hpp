#pragma once

#include "pipeline/index/reading/plan.hpp"

namespace movetext::pipeline::index {

/// Of the sure games of a plan that are alike to a job with these landmarks, it leaves one to stand for the others.
/// Throws io::Error on damage.
void fold_alike_games(const Landmarks& landmarks, SegmentReader& games, GivenSoFar& so_far, Plan& plan);

}  // namespace movetext::pipeline::index
