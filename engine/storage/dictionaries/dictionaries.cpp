#include "engine/storage/dictionaries/dictionaries.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/sparse/known_dictionaries.h"
#include "engine/formats/sparse/sparse_file.h"
#include "engine/storage/audit.h"
#include "engine/storage/json_column.h"
#include "engine/storage/samples.h"

namespace whorl {
namespace {

std::optional<Bytes> storedDictionary(const Case& source, const QString& id) {
    Statement row = source.database().query("SELECT bytes FROM dictionaries WHERE id = ?", id);
    return row.next() ? std::optional(row.bytes(0)) : std::nullopt;
}

std::optional<Dictionary> wholeDictionary(Bytes file, const QString& id) try {
    const Dictionary dictionary(std::move(file));
    return dictionary.id() == id ? std::optional(dictionary) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

QString alteredDictionary(const QString& id) {
    return StorageText::tr("dictionary %1 has been altered or removed").arg(id);
}

} // namespace

std::vector<KeptDictionary> listDictionaries(const Case& source) {
    std::vector<KeptDictionary> kept;
    for (Statement row = source.database().query("SELECT id, name, added FROM dictionaries ORDER BY rowid");
         row.next();)
        kept.push_back({row.text(0), row.text(1), row.time(2)});
    return kept;
}

Dictionary readDictionary(const Case& source, const QString& id) {
    std::optional<Bytes> file = storedDictionary(source, id);
    if (!file)
        source.database().fail(StorageText::tr("it has no dictionary %1").arg(id));
    const std::optional<Dictionary> dictionary = wholeDictionary(std::move(*file), id);
    if (!dictionary)
        source.database().failAsDamaged(alteredDictionary(id));
    return *dictionary;
}

void keepDictionary(Transaction& transaction, const Dictionary& dictionary) {
    Database& database = transaction.database();
    if (dictionary.isShipped() ||
        database.integer("SELECT 1 FROM dictionaries WHERE id = ?", dictionary.id()))
        return;
    database.run("INSERT INTO dictionaries VALUES (?, ?, ?, ?)", dictionary.id(), dictionary.name(),
                 QDateTime::currentDateTimeUtc(), dictionary.fileWithoutPatches());
    appendAudit(transaction,
                {.action = audit_action::addDictionary, .facts = {{"dictionary", dictionary.id()}}});
}

void keepDictionaryOf(Transaction& transaction, ByteView original) {
    if (!isWholeSparseFile(original))
        return;
    const SparseHeader header = readSparseHeader(original);
    keepDictionary(transaction, knownDictionary(header.dictionaryId, header.method));
}

bool isReconstruction(const Case& source, const Sample& sample) {
    Statement start = source.database().query(
        "SELECT substr(bytes, 1, 4) FROM original_chunks WHERE original = ? AND number = 0", sample.original);
    return !sample.rawGrey && start.next() && detectSparseFile(start.blob(0));
}

void makeDictionariesKnown(const Case& source) try {
    for (const KeptDictionary& kept : listDictionaries(source))
        if (!isDictionaryKnown(kept.id))
            makeKnown(kept.id, storedDictionary(source, kept.id).value_or(Bytes()));
} catch (const Error&) {
    // A damaged case must still open, for `check` to say what is wrong.
    return;
}

QStringList checkDictionaries(const Case& source) {
    QStringList faults, audited;
    for (Statement row = source.database().query("SELECT facts FROM audit WHERE action = ?",
                                                 QString(audit_action::addDictionary));
         row.next();) {
        const QString id = jsonColumn(row, 0).value(u"dictionary").toString();
        audited.append(id);
        if (!wholeDictionary(storedDictionary(source, id).value_or(Bytes()), id))
            faults.append(alteredDictionary(id));
    }
    for (const KeptDictionary& kept : listDictionaries(source))
        if (!audited.contains(kept.id))
            faults.append(StorageText::tr("dictionary %1 has no audit entry").arg(kept.id));
    return faults;
}

} // namespace whorl
