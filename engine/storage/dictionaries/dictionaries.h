#pragma once

#include "engine/formats/sparse/dictionary.h"
#include "engine/storage/case.h"

#include <QDateTime>

// A lab's dictionaries in a case. None is ever removed, since files depend on them.
// Their training patches are pieces of people's prints, and stay out.
namespace whorl {

struct Sample;

struct KeptDictionary {
    /// As Dictionary::id().
    QString id;
    QString name;
    QDateTime added;
};

/// Oldest first.
std::vector<KeptDictionary> listDictionaries(const Case& source);

/// Throws Error if the case has no such dictionary, or it has been altered.
Dictionary readDictionary(const Case& source, const QString& id);

/// With its audit entry. Does nothing if the case has it already, or it is a shipped one.
void keepDictionary(Transaction& transaction, const Dictionary& dictionary);
/// If an original is a sparse file, keeps the dictionary that it needs.
void keepDictionaryOf(Transaction& transaction, ByteView original);

/// Whether the sample's original is a sparse file. Whatever shows its image must then say so.
bool isReconstruction(const Case& source, const Sample& sample);

/// So that files coded with the case's dictionaries can be decoded.
void makeDictionariesKnown(const Case& source);

/// The faults: dictionaries that are not as the audit trail has them.
QStringList checkDictionaries(const Case& source);

} // namespace whorl
