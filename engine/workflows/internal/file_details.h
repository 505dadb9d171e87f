#pragma once

#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

// What an ANSI/NIST file said of its person.
namespace whorl {

struct FileDetails {
    SubjectDetails details;
    MissingFingers fingers;
};

FileDetails detailsInFileOf(const Case& source, const Sample& sample);

/// A card enrolled under the wrong person must not leave its name behind, to be exported with their prints.
/// Call it once the file's samples have left the subject. Returns whether anything changed.
bool withdrawDetails(Transaction& transaction, SubjectId subject, const FileDetails& removed);

} // namespace whorl
