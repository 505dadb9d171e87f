#include "engine/formats/sparse/dictionary.h"

#include "engine/compression/classic/model.h"
#include "engine/compression/sparse/model.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/formats/io/file.h"
#include "engine/formats/sparse/known_dictionaries.h"
#include "engine/formats/sparse/shipped_dictionaries.h"
#include "engine/formats/sparse/sparse_text.h"

#include <QCryptographicHash>

#include <optional>

// docs/compression.md has the layout.
namespace whorl {
namespace {

constexpr std::string_view dictionarySignature = "WHORLDIC";
constexpr int dictionaryVersion = 1;
constexpr std::size_t digestBytes = 32;
/// The most training patches of the largest size, and the models.
constexpr std::int64_t maxDictionaryBytes = 200'000'000;

QByteArray digestOf(ByteView bytes) {
    return QCryptographicHash::hash(asText(bytes), QCryptographicHash::Sha256);
}

/// Each with its length ahead of it, and then the digest of all that `start` begins.
Bytes sealedSections(std::string_view start, std::initializer_list<ByteView> sections) {
    ByteWriter writer;
    writer.text(start);
    for (const ByteView section : sections) {
        writer.u32(section.size());
        writer.append(section);
    }
    const Bytes content = writer.finish();
    writer.append(content);
    writer.append(asBytes(digestOf(content)));
    return writer.finish();
}

[[noreturn]] void failAsDamagedDictionary() {
    fail(SparseText::tr("the dictionary is damaged or cut short; take another copy of it"));
}

} // namespace

struct Dictionary::Content {
    Bytes owned;
    ByteView file, core, patches;
    QString id, name, parentId;
    std::optional<classic::Model> classic;
    std::optional<sparse::Model> sparse;

    /// A shipped file is trusted, which spares every start the time to hash it.
    explicit Content(ByteView shipped) : file(shipped) { read(); }

    explicit Content(Bytes bytes) : owned(std::move(bytes)), file(owned) {
        ByteReader reader(file);
        if (!reader.startsWith(dictionarySignature) || reader.remaining() == dictionarySignature.size())
            fail(SparseText::tr("this is not a Whorl dictionary"));
        if (const int version = file[dictionarySignature.size()]; version > dictionaryVersion)
            fail(SparseText::tr("a newer Whorl made this dictionary (format %1); open it with that release")
                     .arg(version));
        try {
            read();
        } catch (const Error&) {
            failAsDamagedDictionary();
        }
    }

    void read() {
        ByteReader reader(file);
        reader.skip(dictionarySignature.size() + 1);
        const auto section = [&] { return reader.take(reader.u32()); };
        const auto digestFrom = [&](std::size_t start) {
            const ByteView sealed = file.first(reader.offset()).subspan(start);
            const QByteArray digest = asText(reader.take(digestBytes)).toByteArray();
            if (!owned.empty() && digest != digestOf(sealed))
                failAsDamagedDictionary();
            return digest;
        };
        name = QString::fromUtf8(asText(section()));
        parentId = QString::fromLatin1(asText(section()));
        const ByteView classicBytes = section();
        const ByteView sparseBytes = section();
        id = QString::fromLatin1(digestFrom(0).first(idBytes).toHex());
        core = file.first(reader.offset());
        if (!classicBytes.empty())
            classic = classic::readModel(classicBytes);
        if (!sparseBytes.empty())
            sparse = sparse::readModel(sparseBytes);
        if (reader.atEnd())
            return;
        patches = section();
        digestFrom(core.size());
        if (!reader.atEnd() || !classic || patches.size() % classic->atoms.pixels() != 0)
            failAsDamagedDictionary();
    }
};

Dictionary::Dictionary(Bytes file) : content_(std::make_shared<Content>(std::move(file))) {}

Dictionary Dictionary::of(const QString& name, const QString& parentId, const classic::Model& classic,
                          const sparse::Model& sparse, ByteView patches) {
    Bytes file = sealedSections(
        std::string(dictionarySignature) + char{dictionaryVersion},
        {asBytes(name.toUtf8()), asBytes(parentId.toLatin1()), writeModel(classic), writeModel(sparse)});
    std::ranges::copy(sealedSections({}, {patches}), std::back_inserter(file));
    return Dictionary(std::move(file));
}

const Dictionary& Dictionary::shipped(SparseMethod method) {
    if (method == SparseMethod::Classic) {
        static const Dictionary classic(std::make_shared<const Content>(shippedClassicFile()));
        return classic;
    }
    static const Dictionary sparse(std::make_shared<const Content>(shippedSparseFile()));
    return sparse;
}

QString Dictionary::id() const {
    return content_->id;
}

QString Dictionary::name() const {
    return content_->name;
}

QString Dictionary::parentId() const {
    return content_->parentId;
}

bool Dictionary::isShipped() const {
    return std::ranges::equal(content_->core.last(digestBytes), shippedClassicFile().last(digestBytes)) ||
           std::ranges::equal(content_->core.last(digestBytes), shippedSparseFile().last(digestBytes));
}

bool Dictionary::serves(SparseMethod method) const {
    return method == SparseMethod::Classic ? content_->classic.has_value() : content_->sparse.has_value();
}

ByteView Dictionary::file() const {
    return content_->file;
}

ByteView Dictionary::fileWithoutPatches() const {
    return content_->core;
}

ByteView Dictionary::trainingPatches() const {
    return content_->patches;
}

const classic::Model& Dictionary::classicModel() const {
    if (!content_->classic)
        fail(SparseText::tr("dictionary %1 is not for sparse-classic").arg(describe(*this)));
    return *content_->classic;
}

const sparse::Model& Dictionary::sparseModel() const {
    if (!content_->sparse)
        fail(SparseText::tr("dictionary %1 is only for sparse-classic").arg(describe(*this)));
    return *content_->sparse;
}

int Dictionary::atomCount(SparseMethod method) const {
    return method == SparseMethod::Classic ? classicModel().atoms.count()
                                           : sparseModel().bases.analysis.outputs();
}

int Dictionary::patchSide(SparseMethod method) const {
    return atom(method, 0).width();
}

Grid<float> Dictionary::atom(SparseMethod method, int index) const {
    return method == SparseMethod::Classic ? classicModel().atoms.shape(index)
                                           : sparseModel().bases.shape(index);
}

QString describe(const Dictionary& dictionary) {
    return QStringLiteral("%1 (%2)").arg(dictionary.name(), dictionary.id());
}

Dictionary openDictionary(const QString& path) {
    Bytes file = readFile(path, maxDictionaryBytes);
    const Dictionary dictionary = naming(path, [&] { return Dictionary(std::move(file)); });
    makeKnown(dictionary);
    return dictionary;
}

} // namespace whorl
