#pragma once

#include "engine/formats/io/file.h"
#include "engine/formats/sparse/dictionary.h"

// A lab's dictionary, to and from files and cases.
namespace whorl {

/// What --dictionary names: a file, or else the id or name of one in the case, if `casePath` is given.
Dictionary chooseDictionary(const QString& choice, const QString& casePath = {});

/// Throws Error unless a dictionary, or its picture, may be written there.
void checkDictionaryOutput(const QString& path, Overwrite overwrite);

/// As a file, with whatever training patches it has.
void saveDictionary(const Dictionary& dictionary, const QString& path, Overwrite overwrite);

/// Keeps a dictionary in a case, so that files coded with it open there.
void addDictionary(const QString& casePath, const Dictionary& dictionary);

} // namespace whorl
