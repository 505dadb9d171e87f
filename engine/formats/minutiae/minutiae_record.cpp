#include "engine/formats/minutiae/minutiae_record.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/minutiae/binary_record.h"
#include "engine/formats/minutiae/conventions.h"
#include "engine/formats/minutiae/xyt.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace whorl {

std::optional<MinutiaeFormat> detectMinutiaeFormat(ByteView content) {
    if (const auto format = detectBinaryRecord(content))
        return format;
    return looksLikeXyt(content) ? std::optional(MinutiaeFormat::Xyt) : std::nullopt;
}

std::optional<MinutiaeFormat> minutiaeFormatForPath(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "iso")
        return MinutiaeFormat::Iso19794;
    if (ending == "ansi")
        return MinutiaeFormat::Ansi378;
    return ending == "xyt" ? std::optional(MinutiaeFormat::Xyt) : std::nullopt;
}

QString minutiaeFormatName(MinutiaeFormat format) {
    return format == MinutiaeFormat::Iso19794  ? "ISO 19794-2:2005"
           : format == MinutiaeFormat::Ansi378 ? "ANSI 378-2004"
                                               : "NBIS xyt";
}

std::vector<MinutiaeView> readMinutiaeRecord(ByteView content, std::optional<double> ppi) {
    const auto format = detectMinutiaeFormat(content);
    if (!format)
        fail(QCoreApplication::translate("MinutiaeRecord",
                                         "not an ISO 19794-2, ANSI 378 or .xyt minutiae record."));
    if (ppi)
        checkRecordPpi(*ppi);
    if (*format == MinutiaeFormat::Xyt)
        return {MinutiaeView{readXyt(content, ppi.value_or(workingPpi))}};
    return readBinaryRecord(content, *format, ppi);
}

Bytes writeMinutiaeRecord(const MinutiaeView& view, MinutiaeFormat format) {
    return format == MinutiaeFormat::Xyt ? writeXyt(view.features) : writeBinaryRecord(view, format);
}

} // namespace whorl
