#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"

namespace whorl {

/// Whether it is of a mark that the operator is to verify blind: see withheldFrom().
bool searchIsWithheld(const Case& source, SearchId search);

} // namespace whorl
