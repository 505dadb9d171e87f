#include "engine/storage/schema.h"

#include "engine/storage/schema/format_1.h"
#include "engine/storage/schema/format_2_cards.h"
#include "engine/storage/schema/format_2_examinations.h"
#include "engine/storage/schema/format_2_inbox.h"
#include "engine/storage/schema/format_2_indexes.h"
#include "engine/storage/schema/format_2_irises.h"
#include "engine/storage/schema/format_2_studies.h"

#include <array>
#include <string>

namespace whorl {

// A released step is never edited: add another. docs/case-file.md describes the tables.
SchemaSteps releasedSchema() {
    static const std::string format2 = std::string(schema::indexes) + schema::irises + schema::cards +
                                       schema::examinations + schema::inbox + schema::studies;
    static const std::array steps{schema::format1, format2.c_str()};
    return steps;
}

} // namespace whorl
