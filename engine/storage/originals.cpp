#include "engine/storage/originals.h"

#include "engine/storage/database.h"
#include "engine/storage/dictionaries/dictionaries.h"

namespace whorl {
namespace {

constexpr std::size_t originalChunkBytes = std::size_t{4} << 20;

/// Returns whether the chunks have the original's hash.
template <class Take>
bool readChunks(const Case& source, OriginalId id, const Take& take) {
    const Snapshot snapshot(source);
    Sha256Stream stream;
    Statement chunk =
        source.database().query("SELECT bytes FROM original_chunks WHERE original = ? ORDER BY number", id);
    while (chunk.next()) {
        stream.add(chunk.blob(0));
        take(chunk.blob(0));
    }
    Statement original = source.database().query("SELECT sha256 FROM originals WHERE id = ?", id);
    if (!original.next())
        source.database().fail(StorageText::tr("that sample has been removed"));
    return stream.finish() == hashFromBlob(original.blob(0));
}

} // namespace

std::optional<OriginalId> findOriginal(const Case& source, const Sha256& hash) {
    return source.database().integer("SELECT id FROM originals WHERE sha256 = ?", ByteView(hash));
}

std::vector<OriginalId> listOriginals(const Case& source) {
    return source.database().integers("SELECT id FROM originals ORDER BY id");
}

OriginalId storeOriginal(Transaction& transaction, ByteView bytes, const Sha256& hash) {
    if (const auto found = findOriginal(transaction.target(), hash))
        return *found;
    keepDictionaryOf(transaction, bytes);
    Database& database = transaction.database();
    const OriginalId id = database.run("INSERT INTO originals (sha256) VALUES (?)", ByteView(hash));
    for (std::size_t start = 0; start < bytes.size(); start += originalChunkBytes)
        database.run("INSERT INTO original_chunks VALUES (?, ?, ?)", id, start / originalChunkBytes,
                     bytes.subspan(start, std::min(originalChunkBytes, bytes.size() - start)));
    return id;
}

bool originalIsWhole(const Case& source, OriginalId id) {
    return readChunks(source, id, [](ByteView) {});
}

Bytes readOriginal(const Case& source, OriginalId id) {
    Bytes bytes;
    bytes.reserve(
        *source.database().integer("SELECT sum(length(bytes)) FROM original_chunks WHERE original = ?", id));
    if (!readChunks(source, id,
                    [&](ByteView chunk) { bytes.insert(bytes.end(), chunk.begin(), chunk.end()); }))
        source.database().failAsDamaged(StorageText::tr("original %1 no longer has its SHA-256").arg(id));
    return bytes;
}

} // namespace whorl
