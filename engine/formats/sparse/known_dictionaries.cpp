#include "engine/formats/sparse/known_dictionaries.h"

#include "engine/formats/sparse/sparse_file.h"
#include "engine/formats/sparse/sparse_text.h"

#include <QDir>

#include <map>
#include <mutex>

namespace whorl {
namespace {

struct Registry {
    std::mutex mutex;
    std::map<QString, Dictionary> read;
    std::map<QString, Bytes> unread;
};

Registry& registry() {
    static Registry one;
    return one;
}

} // namespace

bool isDictionaryKnown(const QString& id) {
    const std::lock_guard lock(registry().mutex);
    return registry().read.contains(id) || registry().unread.contains(id);
}

void makeKnown(const Dictionary& dictionary) {
    const std::lock_guard lock(registry().mutex);
    if (!dictionary.isShipped())
        registry().read.emplace(dictionary.id(), dictionary);
}

void makeKnown(const QString& id, Bytes file) {
    const std::lock_guard lock(registry().mutex);
    registry().unread.emplace(id, std::move(file));
}

Dictionary knownDictionary(const QString& id, SparseMethod method) {
    if (const Dictionary& shipped = Dictionary::shipped(method); shipped.id() == id)
        return shipped;
    auto& [mutex, read, unread] = registry();
    const std::lock_guard lock(mutex);
    if (const auto file = unread.find(id); file != unread.end() && !read.contains(id)) {
        // A damaged one stays, so that every file that needs it gets the same cause.
        const Dictionary dictionary = naming(SparseText::tr("the case's dictionary %1").arg(id),
                                             [&] { return Dictionary(file->second); });
        unread.erase(file);
        read.emplace(dictionary.id(), dictionary);
    }
    if (const auto found = read.find(id); found != read.end())
        return found->second;
    QStringList others;
    for (const auto& [otherId, other] : read)
        others.append(describe(other));
    if (others.isEmpty())
        others.append(describe(Dictionary::shipped(method)));
    fail(SparseText::tr(
             "it was coded with dictionary %1, and cannot be decoded with %2; put that dictionary's "
             "file in the same folder, add it to the case, or name it (--dictionary)")
             .arg(id, others.mid(0, 3).join(QStringLiteral(", "))));
}

void seekDictionaryBeside(ByteView file, const QString& path) {
    if (!isWholeSparseFile(file))
        return;
    const SparseHeader header = readSparseHeader(file);
    if (isDictionaryKnown(header.dictionaryId) ||
        header.dictionaryId == Dictionary::shipped(header.method).id())
        return;
    const QString pattern = QStringLiteral("*.") + QLatin1String(dictionaryEnding);
    for (const QFileInfo& candidate : QFileInfo(path).dir().entryInfoList({pattern}, QDir::Files)) {
        try {
            if (openDictionary(candidate.filePath()).id() == header.dictionaryId)
                return;
        } catch (const Error&) {
            // A damaged one may not be the one wanted. If none is, decoding says so.
            continue;
        }
    }
}

} // namespace whorl
