#pragma once

#include <QString>

namespace whorl::ansi_nist {

/// What a record type holds, translated: "Fingerprint image".
QString recordTypeName(int type);

/// "14.013".
QString fieldTag(int type, int number);

/// The standard's three letters for a field ("FGP"); empty for one that we do not know.
QString fieldMnemonic(int type, int number);

/// What a field holds, translated; empty for one that we do not know.
QString fieldName(int type, int number);

} // namespace whorl::ansi_nist
