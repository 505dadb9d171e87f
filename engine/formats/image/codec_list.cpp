#include "engine/formats/image/codec_list.h"

#include "engine/formats/image/image_format.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/image/standard_codecs.h"

namespace whorl {
namespace {

std::array<const Codec*, 4> standardCodecs() {
    return {&wsqCodec(), &jpegCodec(), &jpeg2000Codec(), &avifCodec()};
}

} // namespace

QStringList codecNames() {
    QStringList names;
    for (const Codec* codec : standardCodecs())
        names.append(QString::fromLatin1(codec->name()));
    return names << imageFormatName(ImageFormat::Sparse) << imageFormatName(ImageFormat::SparseClassic);
}

std::optional<SparseMethod> sparseMethodOf(const QString& codecName) {
    if (codecName == imageFormatName(ImageFormat::Sparse))
        return SparseMethod::Sparse;
    return codecName == imageFormatName(ImageFormat::SparseClassic) ? std::optional(SparseMethod::Classic)
                                                                    : std::nullopt;
}

std::shared_ptr<const Codec> codecNamed(const QString& name, const std::optional<Dictionary>& dictionary) {
    if (const std::optional<SparseMethod> method = sparseMethodOf(name))
        return sparseCodec(*method, dictionary ? *dictionary : Dictionary::shipped(*method));
    const qsizetype index = codecNames().indexOf(name);
    if (index < 0)
        fail(ImageText::tr("there is no codec named %1").arg(name));
    // It lasts as long as the program, so the pointer owns nothing.
    return {std::shared_ptr<void>(), standardCodecs()[index]};
}

} // namespace whorl
