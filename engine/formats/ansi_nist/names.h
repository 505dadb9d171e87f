#pragma once

#include <QString>

namespace whorl::ansi_nist {

/// What a record type holds, translated: "Fingerprint image".
QString recordTypeName(int type);

/// How messages name the record at this index: "record 3 (Type 14)".
QString recordPlace(int index, int type);

/// "14.013".
QString fieldTag(int type, int number);

/// The standard's three letters for a field ("FGP"); empty for one that we do not know.
QString fieldMnemonic(int type, int number);

/// What a field holds, translated; empty for one that we do not know.
QString fieldName(int type, int number);

} // namespace whorl::ansi_nist
