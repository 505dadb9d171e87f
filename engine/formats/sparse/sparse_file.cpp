#include "engine/formats/sparse/sparse_file.h"

#include "engine/compression/classic/classic.h"
#include "engine/compression/sparse/sparse.h"
#include "engine/formats/image/image_limits.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/formats/io/file.h"
#include "engine/formats/sparse/known_dictionaries.h"
#include "engine/formats/sparse/sparse_text.h"

#include <zlib.h>

#include <cmath>

// docs/compression.md has the layout.
namespace whorl {
namespace {

constexpr std::string_view sparseSignature = "\x8FWS";
constexpr std::string_view classicSignature = "\x8FWC";
constexpr std::size_t headerBytes = 10 + Dictionary::idBytes;
constexpr std::size_t checksumBytes = 4;

std::uint32_t checksumOf(ByteView bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

/// Calls `work` with the file's dictionary and coded stream. Errors from the codecs themselves are not for
/// users.
template <class Work>
auto withStream(ByteView file, const SparseHeader& header, const Work& work) {
    const Dictionary dictionary = knownDictionary(header.dictionaryId, header.method);
    const ByteView stream = file.first(file.size() - checksumBytes).subspan(headerBytes);
    try {
        return work(dictionary, stream);
    } catch (const Error&) {
        fail(SparseText::tr(
            "the sparse image is damaged: its coded data does not fit its size and dictionary"));
    }
}

class SparseCodec : public Codec {
public:
    SparseCodec(SparseMethod method, Dictionary dictionary)
        : method_(method), dictionary_(std::move(dictionary)) {}

    std::string_view name() const override {
        return method_ == SparseMethod::Classic ? "sparse-classic" : "sparse";
    }

    Bytes compressToSize(const GreyImage& image, std::optional<double> ppi, std::size_t maxBytes,
                         const Job& job) const override {
        checkImageSize(image.width(), image.height());
        const bool isClassic = method_ == SparseMethod::Classic;
        ByteWriter writer;
        writer.text(isClassic ? classicSignature : sparseSignature);
        writer.u8(newestSparseFormat(method_));
        writer.u16(image.width());
        writer.u16(image.height());
        writer.u16(std::lround(ppi.value_or(0)));
        writer.append(asBytes(QByteArray::fromHex(dictionary_.id().toLatin1())));
        const std::size_t room = maxBytes - std::min(maxBytes, headerBytes + checksumBytes);
        writer.append(isClassic ? encode(dictionary_.classicModel(), image, room, job)
                                : encode(dictionary_.sparseModel(), image, room, job));
        return withChecksum(writer.finish());
    }

private:
    SparseMethod method_;
    Dictionary dictionary_;
};

} // namespace

int newestSparseFormat(SparseMethod method) {
    return method == SparseMethod::Classic ? classic::newestFormat : 1;
}

Bytes withChecksum(ByteView content) {
    ByteWriter writer;
    writer.append(content);
    writer.u32(checksumOf(content));
    return writer.finish();
}

std::optional<SparseMethod> detectSparseFile(ByteView file) {
    if (ByteReader(file).startsWith(sparseSignature))
        return SparseMethod::Sparse;
    return ByteReader(file).startsWith(classicSignature) ? std::optional(SparseMethod::Classic)
                                                         : std::nullopt;
}

bool isWholeSparseFile(ByteView file) {
    return detectSparseFile(file) && file.size() >= headerBytes + checksumBytes &&
           ByteReader(file.last(checksumBytes)).u32() == checksumOf(file.first(file.size() - checksumBytes));
}

SparseHeader readSparseHeader(ByteView file) {
    const std::optional<SparseMethod> method = detectSparseFile(file);
    if (!method)
        fail(SparseText::tr("this is not a sparse image"));
    // Every version ends on this checksum, so that damage is never taken for a newer format.
    if (!isWholeSparseFile(file))
        fail(SparseText::tr("the sparse image is damaged or cut short: it no longer has its checksum"));
    ByteReader reader(file);
    reader.skip(sparseSignature.size());
    const int format = reader.u8();
    if (format < 1 || format > newestSparseFormat(*method))
        fail(SparseText::tr("a newer Whorl made this sparse image (format %1); open it with that release")
                 .arg(format));
    SparseHeader header{*method, format, reader.u16(), reader.u16(), {}, {}};
    checkImageSize(header.width, header.height);
    if (const int ppi = reader.u16(); ppi != 0)
        header.ppi = ppi;
    header.dictionaryId = QString::fromLatin1(asText(reader.take(Dictionary::idBytes)).toByteArray().toHex());
    return header;
}

GreyImage decodeSparseFile(ByteView file) {
    const SparseHeader header = readSparseHeader(file);
    return withStream(file, header, [&](const Dictionary& dictionary, ByteView stream) {
        return header.method == SparseMethod::Classic
                   ? decode(dictionary.classicModel(), header.format, stream, header.width, header.height)
                   : decode(dictionary.sparseModel(), stream, header.width, header.height);
    });
}

PatchAccount explainPatch(ByteView file, int x, int y) {
    const SparseHeader header = readSparseHeader(file);
    if (x < 0 || y < 0 || x >= header.width || y >= header.height)
        fail(SparseText::tr("the image has no pixel at %1, %2").arg(x).arg(y));
    return withStream(file, header, [&](const Dictionary& dictionary, ByteView stream) {
        return header.method == SparseMethod::Classic
                   ? explain(dictionary.classicModel(), header.format, stream, header.width, header.height, x,
                             y)
                   : explain(dictionary.sparseModel(), stream, header.width, header.height, x, y);
    });
}

std::shared_ptr<const Codec> sparseCodec(SparseMethod method, const Dictionary& dictionary) {
    if (!dictionary.serves(method))
        fail(SparseText::tr("dictionary %1 is for the other sparse codec").arg(describe(dictionary)));
    makeKnown(dictionary);
    return std::make_shared<SparseCodec>(method, dictionary);
}

} // namespace whorl
