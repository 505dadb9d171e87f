#pragma once

#include "engine/formats/sparse/dictionary.h"

// The dictionaries that this program has come across, so that a sparse file opens like any other image.
// They go by their hash, so which ones are known can decide whether a file opens, but never how it looks.
// Safe on any thread.
namespace whorl {

bool isDictionaryKnown(const QString& id);
void makeKnown(const Dictionary& dictionary);
/// The file is read and checked only when it is needed.
void makeKnown(const QString& id, Bytes file);

/// A shipped or known one. Throws Error, saying how to supply it.
Dictionary knownDictionary(const QString& id, SparseMethod method);

/// If `file` is a sparse file whose dictionary is not known, looks for that in the folder of `path`.
void seekDictionaryBeside(ByteView file, const QString& path);

} // namespace whorl
