#include "engine/storage/examination/withheld_searches.h"

#include "engine/storage/database.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/examination/record.h"

namespace whorl {

bool searchIsWithheld(const Case& source, SearchId search) {
    const std::vector<SampleId> marks =
        source.database().integers("SELECT DISTINCT mark FROM search_prints JOIN examination_records ON mark "
                                   "= sample WHERE search = ? AND kind = ?",
                                   search, QString(record_kind::request));
    return std::ranges::any_of(
        marks, [&](SampleId mark) { return withheldFrom(operatorName(), loadMark(source, mark)).withheld; });
}

} // namespace whorl
