#include "engine/workflows/prepared_file.h"

#include "engine/core/job.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/text.h"

namespace whorl {

PreparedFile prepareFile(const PrintSource& source, int thumbnailSide) {
    try {
        const Bytes bytes = readFile(source.path);
        return prepareContent(bytes, sha256(bytes), source, Job(), thumbnailSide);
    } catch (const Error& error) {
        return {.source = source, .problem = messageOf(error)};
    }
}

} // namespace whorl
