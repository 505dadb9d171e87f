#include "engine/storage/indexes/index_blocks.h"

#include "engine/storage/database.h"

namespace whorl {

void watchGallery(Database& database) {
    // Temporary triggers, since a case's own are never run. They catch whichever code makes the change.
    static_assert(samplesPerBlock == 256 && rollMethod == 0);
    database.runScript(R"sql(
CREATE TEMP TRIGGER print_added AFTER INSERT ON main.samples WHEN NEW.role = 0 BEGIN
    DELETE FROM index_blocks WHERE block = NEW.id / 256 AND method = 0; END;
CREATE TEMP TRIGGER print_moved AFTER UPDATE OF role, subject, position ON main.samples BEGIN
    DELETE FROM index_blocks WHERE block = NEW.id / 256 AND method = 0; END;
CREATE TEMP TRIGGER template_made AFTER UPDATE OF template_version ON main.samples WHEN NEW.role = 0 BEGIN
    DELETE FROM index_blocks WHERE block = NEW.id / 256 AND (method = 0 OR OLD.template_version NOT NULL); END;
CREATE TEMP TRIGGER print_removed AFTER DELETE ON main.samples BEGIN
    DELETE FROM index_blocks WHERE block = OLD.id / 256; END;
CREATE TEMP TRIGGER subject_moved AFTER UPDATE OF elimination_in ON main.subjects BEGIN
    DELETE FROM index_blocks WHERE block IN (SELECT id / 256 FROM samples WHERE subject = NEW.id); END;
)sql");
}

void forEachRollRow(const Case& source, std::int64_t block,
                    const std::function<void(const RollEntry&, int)>& visit) {
    Statement row = source.database().query(
        "SELECT samples.id, subject, elimination_in, position, template_version FROM samples NOT INDEXED "
        "CROSS JOIN subjects ON subjects.id = subject WHERE samples.id BETWEEN ? AND ? AND "
        "template_version NOT NULL ORDER BY samples.id",
        block * samplesPerBlock, block * samplesPerBlock + (samplesPerBlock - 1));
    while (row.next())
        if (row.integer(3) >= 0 && isFingerprint(row.as<Position>(3)))
            visit({row.integer(0), row.integer(1), row.integer(2), row.as<Position>(3)}, row.as<int>(4));
}

std::optional<std::int64_t> nextBlock(const Case& source, std::int64_t from) {
    if (from > INT64_MAX / samplesPerBlock)
        return std::nullopt;
    return source.database().integer("SELECT id / ?1 FROM samples WHERE id >= ?2 * ?1 ORDER BY id LIMIT 1",
                                     samplesPerBlock, from);
}

std::vector<std::int64_t> blockNumbers(const Case& source) {
    const Snapshot snapshot(source);
    std::vector<std::int64_t> numbers;
    for (auto block = nextBlock(source, 0); block; block = nextBlock(source, *block + 1))
        numbers.push_back(*block);
    return numbers;
}

std::vector<SampleId> sampleIdsOfSubject(const Case& source, SubjectId subject) {
    return source.database().integers("SELECT id FROM samples WHERE subject = ? ORDER BY id", subject);
}

std::map<std::int64_t, BlockStamp> blockStamps(const Case& source, int method) {
    std::map<std::int64_t, BlockStamp> stamps;
    Statement row =
        source.database().query("SELECT block, basis, sha256 FROM index_blocks WHERE method = ?", method);
    while (row.next())
        stamps[row.integer(0)] = {hashFromBlob(row.blob(1)), hashFromBlob(row.blob(2))};
    return stamps;
}

std::optional<StoredBlock> readBlock(const Case& source, int method, std::int64_t block) {
    Statement row = source.database().query(
        "SELECT basis, sha256, bytes FROM index_blocks WHERE block = ? AND method = ?", block, method);
    if (!row.next())
        return std::nullopt;
    return StoredBlock{{hashFromBlob(row.blob(0)), hashFromBlob(row.blob(1))}, row.bytes(2)};
}

void storeBlock(Transaction& transaction, int method, std::int64_t block, const StoredBlock& stored) {
    transaction.database().run("INSERT OR REPLACE INTO index_blocks VALUES (?, ?, ?, ?, ?)", block, method,
                               ByteView(stored.stamp.basis), ByteView(stored.stamp.hash),
                               ByteView(stored.bytes));
}

void dropBlock(Transaction& transaction, std::int64_t block) {
    transaction.database().run("DELETE FROM index_blocks WHERE block = ?", block);
}

std::optional<StoredIndex> readIndex(const Case& source, int method) {
    Statement row = source.database().query(
        "SELECT settings, trained_on, sha256, rules FROM indexes WHERE method = ?", method);
    if (!row.next())
        return std::nullopt;
    return StoredIndex{row.text(0), row.integer(1), hashFromBlob(row.blob(2)), row.bytes(3)};
}

void storeIndex(Transaction& transaction, int method, const StoredIndex& stored) {
    transaction.database().run("INSERT OR REPLACE INTO indexes VALUES (?, ?, ?, ?, ?)", method,
                               stored.settings, stored.trainedOn, ByteView(stored.hash),
                               ByteView(stored.rules));
}

void dropIndex(Transaction& transaction, int method) {
    transaction.database().run("DELETE FROM indexes WHERE method = ?", method);
    transaction.database().run("DELETE FROM index_blocks WHERE method = ?", method);
}

} // namespace whorl
