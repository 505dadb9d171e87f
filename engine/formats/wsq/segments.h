#pragma once

#include "engine/formats/huffman/huffman_code.h"
#include "engine/formats/wsq/quantiser.h"

#include <QCoreApplication>

#include <optional>

// The marker segments of a WSQ file. Readers take a segment's content; writers write it whole.
namespace whorl::wsq {

enum Marker {
    StartOfImage = 0xA0,
    EndOfImage,
    StartOfFrame,
    StartOfBlock,
    TransformTable,
    QuantisationTable,
    HuffmanTable,
    RestartInterval,
    Comment,
    FirstRestart = 0xB0,
    LastRestart = 0xB7,
};

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Wsq)
};

/// The message for a file that breaks the standard.
QString damaged(const QString& cause);

/// The nearest number that a 16-bit field with its decimal exponent holds.
double asStored(double value);

Frame readFrame(ByteReader segment);
FilterBank readFilters(ByteReader segment);
Quantiser readQuantiser(ByteReader segment);
/// From a NIST_COM comment; none from any other.
std::optional<double> readPpi(ByteReader comment);

void writeMarker(ByteWriter& writer, Marker marker);
void writeFrame(ByteWriter& writer, const Frame& frame);
void writeFilters(ByteWriter& writer, const FilterBank& filters);
void writeQuantiser(ByteWriter& writer, const Quantiser& quantiser);
void writeHuffmanTable(ByteWriter& writer, int number, const HuffmanCode& code);
void writeBlockHeader(ByteWriter& writer, int tableNumber);
void writeNistComment(ByteWriter& writer, const Frame& frame, double bitrate, std::optional<double> ppi);

} // namespace whorl::wsq
