#pragma once

#include "engine/formats/manifest/manifest.h"
#include "engine/workflows/enrol.h"
#include "engine/workflows/search.h"

// From the rows of a manifest or a folder pattern to work. `defaults` fills in what a row leaves out.
namespace whorl {

std::vector<EnrolItem> enrolItemsOf(std::span<const ManifestRow> rows, const PrintSource& defaults = {});

/// Rows with the same `query` value become one query, in the place of the first.
std::vector<Query> queriesOf(std::span<const ManifestRow> rows, const PrintSource& defaults = {});

} // namespace whorl
