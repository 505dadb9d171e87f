#include "engine/workflows/internal/print_file.h"

#include "engine/cards/cutting.h"
#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/ansi_nist/record_image.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/formats/sparse/known_dictionaries.h"
#include "engine/workflows/cards/page_cache.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_intake.h"

#include <QFileInfo>

namespace whorl {

PrintFile::PrintFile(ByteView bytes, PrintSource source) : bytes_(bytes), source_(std::move(source)) {
    seekDictionaryBeside(bytes_, source_.path);
    findParts();
    if (parts_.empty())
        fail(WorkflowText::tr("this ANSI/NIST file holds no print, iris or minutiae"));
    severalParts_ = parts_.size() > 1;
    if (source_.part) {
        for (Part& part : parts_)
            if (std::ranges::count(part.markup, *source_.part) > 0)
                part = {*source_.part, part.position, false, part.mark};
        std::erase_if(parts_, [&](const Part& part) { return part.index != *source_.part; });
        if (parts_.empty())
            fail(WorkflowText::tr("it has no print as page or record %1").arg(*source_.part + 1));
    }
    for (Part& part : parts_) {
        part.statedPosition = part.position;
        part.cut = source_.cut;
        if (source_.position != Position::Unknown &&
            (parts_.size() == 1 || part.position == Position::Unknown))
            part.position = source_.position;
    }
    if (source_.outline && std::ranges::count_if(parts_, isIris, &Part::position) > 1)
        fail(WorkflowText::tr(
            "it holds several irises, and an outline is for one; pick it by its page or record (--part)"));
}

void PrintFile::findParts() {
    const bool image = source_.rawSize || detectImageFormat(bytes_);
    if (!image && ansi_nist::isTransaction(bytes_)) {
        kind_ = Kind::Transaction;
        transaction_ = ansi_nist::readTransaction(bytes_);
        for (const ansi_nist::Sample& sample : ansi_nist::samplesOf(transaction_))
            parts_.push_back({.index = sample.record,
                              .position = sample.position,
                              .hasImage = sample.hasImage,
                              .mark = sample.mark,
                              .markup = ansi_nist::markupOf(transaction_, sample)});
    } else if (!image && detectMinutiaeFormat(bytes_)) {
        kind_ = Kind::Minutiae;
        views_ = readMinutiaeRecord(bytes_, source_.ppi);
        for (const MinutiaeView& view : views_)
            parts_.push_back({static_cast<int>(parts_.size()), view.position, false, false});
    } else {
        const int pages = readImageInfo(bytes_, {.rawSize = source_.rawSize}).pageCount;
        for (int page = 0; page < pages; ++page)
            parts_.push_back({.index = page});
    }
}

std::vector<PrintFile::Part> PrintFile::partsAtPosition() const {
    std::vector<Part> picked = parts_;
    if (source_.position != Position::Unknown)
        std::erase_if(picked, [&](const Part& part) { return part.position != source_.position; });
    if (picked.empty())
        fail(WorkflowText::tr("none of its prints has the position \"%1\"")
                 .arg(positionName(source_.position)));
    return picked;
}

QString PrintFile::placeOf(const Part& part) const {
    if (!severalParts_)
        return source_.path;
    const QString form = kind_ == Kind::Image         ? WorkflowText::tr("%1, page %2")
                         : kind_ == Kind::Transaction ? WorkflowText::tr("%1, record %2")
                                                      : WorkflowText::tr("%1, view %2");
    return form.arg(source_.path, QString::number(part.index + 1));
}

PrintFile::Content PrintFile::read(const Part& part) const {
    if (kind_ == Kind::Minutiae)
        return {{}, {}, views_.at(part.index).features};
    if (!part.hasImage)
        return {{}, {}, ansi_nist::recordMinutiae(transaction_, part.index).features};
    if (isIris(part.position) && !part.cut) {
        DecodedRaster decoded = readRaster(part);
        return {toGrey(decoded.raster),
                {},
                {},
                {},
                isReconstruction(decoded.info.format),
                eyeImageOf(std::move(decoded.raster)),
                source_.outline};
    }
    if (part.cut) {
        const auto page = cachedPage(sha256(bytes_), part.index, [&] { return decodeWhole(part.index); });
        return {
            cutOut(page->grey, *part.cut), page->info.ppi, {}, part.cut, isReconstruction(page->info.format)};
    }
    DecodedImage decoded = decodeWhole(part.index);
    return {std::move(decoded.grey), decoded.info.ppi, {}, {}, isReconstruction(decoded.info.format)};
}

DecodedImage PrintFile::decodeWhole(int index) const {
    return kind_ == Kind::Transaction ? ansi_nist::recordImage(transaction_, index)
                                      : decodeImage(bytes_, {.page = index, .rawSize = source_.rawSize});
}

DecodedRaster PrintFile::readRaster(const Part& part) const {
    if (part.cut)
        return {{.width = part.cut->width, .height = part.cut->height, .ppi = source_.ppi},
                {1, 8, read(part).image}};
    return kind_ == Kind::Transaction
               ? ansi_nist::recordRaster(transaction_, part.index)
               : decodeRaster(bytes_, {.page = part.index, .rawSize = source_.rawSize});
}

SubjectDetails PrintFile::details() const {
    constexpr QChar itemSeparator(0x1F);
    constexpr QChar subfieldSeparator(0x1E);
    SubjectDetails details;
    if (kind_ == Kind::Transaction)
        for (const ansi_nist::Field& field : ansi_nist::descriptiveFieldsOf(transaction_)) {
            QStringList subfields;
            for (const QStringList& items : field.subfields())
                subfields.append(items.join(itemSeparator));
            details.emplace(ansi_nist::fieldTag(2, field.number), subfields.join(subfieldSeparator));
        }
    return details;
}

MissingFingers PrintFile::missingFingers() const {
    MissingFingers fingers;
    if (kind_ == Kind::Transaction)
        for (const ansi_nist::MissingFinger& finger : ansi_nist::missingFingersOf(transaction_))
            fingers.emplace(finger.position, finger.code);
    return fingers;
}

Bytes readPrintFile(const QString& path, const QString& casePath) {
    if (QFileInfo(path) == QFileInfo(casePath))
        fail(at(path, WorkflowText::tr("this is the case itself, not a print")));
    return readFile(path);
}

PrintSource sourceOf(const Sample& sample) {
    return {.path = sample.fileName,
            .ppi = sample.ppi > 0 ? std::optional(sample.ppi) : std::nullopt,
            .position = sample.position,
            .rawSize = sample.rawGrey ? std::optional(sample.size) : std::nullopt,
            .part = sample.part,
            .cut = sample.cut};
}

} // namespace whorl
