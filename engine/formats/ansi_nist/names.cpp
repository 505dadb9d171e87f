#include "engine/formats/ansi_nist/names.h"

#include "engine/formats/ansi_nist/record_kinds.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace whorl::ansi_nist {
namespace {

struct RecordNames {
    Q_DECLARE_TR_FUNCTIONS(RecordNames)
};

struct TypeName {
    int type;
    const char* name;
};

constexpr auto typeNames = std::to_array<TypeName>({
    {1, QT_TRANSLATE_NOOP("RecordNames", "Transaction information")},
    {2, QT_TRANSLATE_NOOP("RecordNames", "Descriptive text")},
    {3, QT_TRANSLATE_NOOP("RecordNames", "Fingerprint image, low resolution")},
    {4, QT_TRANSLATE_NOOP("RecordNames", "Fingerprint image, 500 ppi")},
    {5, QT_TRANSLATE_NOOP("RecordNames", "Fingerprint image, two-level, low resolution")},
    {6, QT_TRANSLATE_NOOP("RecordNames", "Fingerprint image, two-level")},
    {7, QT_TRANSLATE_NOOP("RecordNames", "User-defined image")},
    {8, QT_TRANSLATE_NOOP("RecordNames", "Signature")},
    {9, QT_TRANSLATE_NOOP("RecordNames", "Minutiae")},
    {10, QT_TRANSLATE_NOOP("RecordNames", "Face or body photograph")},
    {11, QT_TRANSLATE_NOOP("RecordNames", "Voice")},
    {12, QT_TRANSLATE_NOOP("RecordNames", "Dental record")},
    {13, QT_TRANSLATE_NOOP("RecordNames", "Mark image")},
    {14, QT_TRANSLATE_NOOP("RecordNames", "Fingerprint image")},
    {15, QT_TRANSLATE_NOOP("RecordNames", "Palm image")},
    {16, QT_TRANSLATE_NOOP("RecordNames", "Test image")},
    {17, QT_TRANSLATE_NOOP("RecordNames", "Iris image")},
    {18, QT_TRANSLATE_NOOP("RecordNames", "DNA")},
    {19, QT_TRANSLATE_NOOP("RecordNames", "Sole image")},
    {20, QT_TRANSLATE_NOOP("RecordNames", "Source representation")},
    {21, QT_TRANSLATE_NOOP("RecordNames", "Associated context")},
    {22, QT_TRANSLATE_NOOP("RecordNames", "Non-photographic image")},
    {98, QT_TRANSLATE_NOOP("RecordNames", "Information assurance")},
    {99, QT_TRANSLATE_NOOP("RecordNames", "CBEFF biometric data")},
});

// Stand in the table below for the types that share a field.
constexpr int anyType = -1;
constexpr int binaryPrint = -2;
constexpr int taggedImage = -3;
constexpr int taggedPrint = -4;

struct FieldName {
    int type;
    int number;
    const char* mnemonic;
    const char* name;
};

// The first that fits counts. Type 2 is the sender's to define; these are its usual (EBTS) meanings.
constexpr auto fieldNames = std::to_array<FieldName>({
    {anyType, 1, "LEN", QT_TRANSLATE_NOOP("RecordNames", "Record length")},
    {1, 2, "VER", QT_TRANSLATE_NOOP("RecordNames", "Version")},
    {1, 3, "CNT", QT_TRANSLATE_NOOP("RecordNames", "Records in the file")},
    {1, 4, "TOT", QT_TRANSLATE_NOOP("RecordNames", "Type of transaction")},
    {1, 5, "DAT", QT_TRANSLATE_NOOP("RecordNames", "Date")},
    {1, 6, "PRY", QT_TRANSLATE_NOOP("RecordNames", "Priority")},
    {1, 7, "DAI", QT_TRANSLATE_NOOP("RecordNames", "Destination agency")},
    {1, 8, "ORI", QT_TRANSLATE_NOOP("RecordNames", "Originating agency")},
    {1, 9, "TCN", QT_TRANSLATE_NOOP("RecordNames", "Transaction control number")},
    {1, 10, "TCR", QT_TRANSLATE_NOOP("RecordNames", "Transaction control reference")},
    {1, 11, "NSR", QT_TRANSLATE_NOOP("RecordNames", "Scanning resolution, pixels per mm")},
    {1, 12, "NTR", QT_TRANSLATE_NOOP("RecordNames", "Transmitting resolution, pixels per mm")},
    {1, 13, "DOM", QT_TRANSLATE_NOOP("RecordNames", "Domain")},
    {1, 14, "GMT", QT_TRANSLATE_NOOP("RecordNames", "Time in UTC")},
    {1, 15, "DCS", QT_TRANSLATE_NOOP("RecordNames", "Character encoding")},
    {1, 16, "APS", QT_TRANSLATE_NOOP("RecordNames", "Application profiles")},
    {1, 17, "ANM", QT_TRANSLATE_NOOP("RecordNames", "Agency names")},
    {anyType, 2, "IDC", QT_TRANSLATE_NOOP("RecordNames", "Designation")},
    {2, 9, "OCA", QT_TRANSLATE_NOOP("RecordNames", "Case number")},
    {2, 18, "NAM", QT_TRANSLATE_NOOP("RecordNames", "Name")},
    {2, 19, "AKA", QT_TRANSLATE_NOOP("RecordNames", "Aliases")},
    {2, 20, "POB", QT_TRANSLATE_NOOP("RecordNames", "Place of birth")},
    {2, 22, "DOB", QT_TRANSLATE_NOOP("RecordNames", "Date of birth")},
    {2, 24, "SEX", QT_TRANSLATE_NOOP("RecordNames", "Sex")},
    {2, 38, "DPR", QT_TRANSLATE_NOOP("RecordNames", "Date printed")},
    {2, 84, "AMP", QT_TRANSLATE_NOOP("RecordNames", "Missing fingers")},
    {binaryPrint, 3, "IMP", QT_TRANSLATE_NOOP("RecordNames", "Impression type")},
    {binaryPrint, 4, "FGP", QT_TRANSLATE_NOOP("RecordNames", "Position")},
    {binaryPrint, 5, "ISR", QT_TRANSLATE_NOOP("RecordNames", "Scanned at native resolution")},
    {binaryPrint, 6, "HLL", QT_TRANSLATE_NOOP("RecordNames", "Width")},
    {binaryPrint, 7, "VLL", QT_TRANSLATE_NOOP("RecordNames", "Height")},
    {binaryPrint, 8, "CGA", QT_TRANSLATE_NOOP("RecordNames", "Compression")},
    {8, 3, "SIG", QT_TRANSLATE_NOOP("RecordNames", "Signer")},
    {8, 4, "SRT", QT_TRANSLATE_NOOP("RecordNames", "Representation")},
    {8, 5, "ISR", QT_TRANSLATE_NOOP("RecordNames", "Scanned at native resolution")},
    {8, 6, "HLL", QT_TRANSLATE_NOOP("RecordNames", "Width")},
    {8, 7, "VLL", QT_TRANSLATE_NOOP("RecordNames", "Height")},
    {9, 3, "IMP", QT_TRANSLATE_NOOP("RecordNames", "Impression type")},
    {9, 4, "FMT", QT_TRANSLATE_NOOP("RecordNames", "Minutiae format")},
    {9, 5, "OFR", QT_TRANSLATE_NOOP("RecordNames", "Originating system")},
    {9, 6, "FGP", QT_TRANSLATE_NOOP("RecordNames", "Position")},
    {9, 7, "FPC", QT_TRANSLATE_NOOP("RecordNames", "Pattern")},
    {9, 8, "CRP", QT_TRANSLATE_NOOP("RecordNames", "Cores")},
    {9, 9, "DLT", QT_TRANSLATE_NOOP("RecordNames", "Deltas")},
    {9, 10, "MIN", QT_TRANSLATE_NOOP("RecordNames", "Number of minutiae")},
    {9, 11, "RDG", QT_TRANSLATE_NOOP("RecordNames", "Has ridge counts")},
    {9, 12, "MRC", QT_TRANSLATE_NOOP("RecordNames", "Minutiae and ridge counts")},
    {9, 14, "FGN", QT_TRANSLATE_NOOP("RecordNames", "Position")},
    {9, 15, "NMN", QT_TRANSLATE_NOOP("RecordNames", "Number of minutiae")},
    {9, 17, "APC", QT_TRANSLATE_NOOP("RecordNames", "Pattern")},
    {9, 21, "CRA", QT_TRANSLATE_NOOP("RecordNames", "Cores")},
    {9, 22, "DLA", QT_TRANSLATE_NOOP("RecordNames", "Deltas")},
    {9, 23, "MAT", QT_TRANSLATE_NOOP("RecordNames", "Minutiae and ridge counts")},
    {9, 126, "CBI", QT_TRANSLATE_NOOP("RecordNames", "CBEFF information")},
    {9, 127, "CEI", QT_TRANSLATE_NOOP("RecordNames", "Capture equipment")},
    {9, 128, "HLL", QT_TRANSLATE_NOOP("RecordNames", "Width")},
    {9, 129, "VLL", QT_TRANSLATE_NOOP("RecordNames", "Height")},
    {9, 130, "SLC", QT_TRANSLATE_NOOP("RecordNames", "Scale units")},
    {9, 131, "THPS", QT_TRANSLATE_NOOP("RecordNames", "Horizontal resolution")},
    {9, 132, "TVPS", QT_TRANSLATE_NOOP("RecordNames", "Vertical resolution")},
    {9, 133, "FVW", QT_TRANSLATE_NOOP("RecordNames", "Finger view")},
    {9, 134, "FGP", QT_TRANSLATE_NOOP("RecordNames", "Position")},
    {9, 135, "FQD", QT_TRANSLATE_NOOP("RecordNames", "Finger quality")},
    {9, 136, "NOM", QT_TRANSLATE_NOOP("RecordNames", "Number of minutiae")},
    {9, 137, "FMD", QT_TRANSLATE_NOOP("RecordNames", "Minutiae")},
    {9, 138, "RCI", QT_TRANSLATE_NOOP("RecordNames", "Ridge counts")},
    {9, 139, "CIN", QT_TRANSLATE_NOOP("RecordNames", "Cores")},
    {9, 140, "DIN", QT_TRANSLATE_NOOP("RecordNames", "Deltas")},
    {9, 300, "ROI", QT_TRANSLATE_NOOP("RecordNames", "Region of interest")},
    {9, 301, "ORT", QT_TRANSLATE_NOOP("RecordNames", "Orientation")},
    {9, 302, "FPP", QT_TRANSLATE_NOOP("RecordNames", "Position")},
    {9, 307, "PAT", QT_TRANSLATE_NOOP("RecordNames", "Pattern")},
    {9, 314, "TRV", QT_TRANSLATE_NOOP("RecordNames", "Tonal reversal")},
    {9, 315, "PLR", QT_TRANSLATE_NOOP("RecordNames", "Possible lateral reversal")},
    {9, 320, "COR", QT_TRANSLATE_NOOP("RecordNames", "Cores")},
    {9, 321, "DEL", QT_TRANSLATE_NOOP("RecordNames", "Deltas")},
    {9, 331, "MIN", QT_TRANSLATE_NOOP("RecordNames", "Minutiae")},
    {9, 333, "MRC", QT_TRANSLATE_NOOP("RecordNames", "Ridge counts")},
    {9, 350, "MFD", QT_TRANSLATE_NOOP("RecordNames", "Method of feature detection")},
    {9, 353, "EAA", QT_TRANSLATE_NOOP("RecordNames", "Examiner's assessment")},
    {9, 373, "RPS", QT_TRANSLATE_NOOP("RecordNames", "Ridge paths")},
    {9, 902, "ANN", QT_TRANSLATE_NOOP("RecordNames", "Annotations")},
    {10, 3, "IMT", QT_TRANSLATE_NOOP("RecordNames", "Image type")},
    {10, 12, "CSP", QT_TRANSLATE_NOOP("RecordNames", "Colour space")},
    {10, 13, "SAP", QT_TRANSLATE_NOOP("RecordNames", "Acquisition profile")},
    {14, 18, "AMP", QT_TRANSLATE_NOOP("RecordNames", "Missing fingers")},
    {14, 21, "SEG", QT_TRANSLATE_NOOP("RecordNames", "Finger segments")},
    {14, 22, "NQM", QT_TRANSLATE_NOOP("RecordNames", "NIST quality")},
    {17, 3, "ELR", QT_TRANSLATE_NOOP("RecordNames", "Eye")},
    {17, 13, "CSP", QT_TRANSLATE_NOOP("RecordNames", "Colour space")},
    {taggedImage, 4, "SRC", QT_TRANSLATE_NOOP("RecordNames", "Source agency")},
    {taggedImage, 6, "HLL", QT_TRANSLATE_NOOP("RecordNames", "Width")},
    {taggedImage, 7, "VLL", QT_TRANSLATE_NOOP("RecordNames", "Height")},
    {taggedImage, 8, "SLC", QT_TRANSLATE_NOOP("RecordNames", "Scale units")},
    {taggedImage, 9, "THPS", QT_TRANSLATE_NOOP("RecordNames", "Horizontal resolution")},
    {taggedImage, 10, "TVPS", QT_TRANSLATE_NOOP("RecordNames", "Vertical resolution")},
    {taggedImage, 11, "CGA", QT_TRANSLATE_NOOP("RecordNames", "Compression")},
    {taggedImage, 12, "BPX", QT_TRANSLATE_NOOP("RecordNames", "Bits per pixel")},
    {taggedPrint, 3, "IMP", QT_TRANSLATE_NOOP("RecordNames", "Impression type")},
    {taggedPrint, 13, "FGP", QT_TRANSLATE_NOOP("RecordNames", "Position")},
    {taggedPrint, 20, "COM", QT_TRANSLATE_NOOP("RecordNames", "Comment")},
});

const FieldName* findFieldName(int type, int number) {
    const auto* found = std::ranges::find_if(fieldNames, [&](const FieldName& field) {
        return field.number == number && (field.type == type || field.type == anyType ||
                                          (field.type == binaryPrint && isBinaryPrintType(type)) ||
                                          (field.type == taggedImage && isTaggedImageType(type)) ||
                                          (field.type == taggedPrint && isTaggedPrintType(type)));
    });
    return found == fieldNames.end() ? nullptr : found;
}

} // namespace

QString recordTypeName(int type) {
    const auto* found = std::ranges::find(typeNames, type, &TypeName::type);
    return found == typeNames.end() ? RecordNames::tr("Unknown record") : RecordNames::tr(found->name);
}

QString recordPlace(int index, int type) {
    return RecordNames::tr("record %1 (Type %2)").arg(index + 1).arg(type);
}

QString fieldTag(int type, int number) {
    return QString::number(type) + '.' + QString::number(number).rightJustified(3, '0');
}

QString fieldMnemonic(int type, int number) {
    const FieldName* field = findFieldName(type, number);
    return field ? field->mnemonic : QString();
}

QString fieldName(int type, int number) {
    const FieldName* field = findFieldName(type, number);
    return field ? RecordNames::tr(field->name) : QString();
}

} // namespace whorl::ansi_nist
