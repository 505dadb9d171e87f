#pragma once

#include "engine/formats/ansi_nist/transaction.h"

#include <QDateTime>

namespace whorl::ansi_nist {

/// Who sends a transaction to whom, and what for. The receiving agency gives out all three codes.
struct Routing {
    /// Field 1.004, TOT.
    QString transactionType;
    /// Field 1.008, ORI.
    QString origin;
    /// Field 1.007, DAI.
    QString destination;

    bool operator==(const Routing&) const = default;
};

/// Throws an Error unless the codes can stand in a Type-1 record, which holds 7-bit ASCII alone.
void checkRouting(const Routing& routing);

bool goesBeyondAscii(const std::vector<Record>& records);

struct Envelope {
    Routing routing;
    /// Field 1.009, TCN.
    QString controlNumber;
    QDateTime time;
    /// Adds field 1.015 if any text goes beyond ASCII. The standard asks for it, but NBIS refuses such a
    /// file.
    bool declareUtf8 = false;
};

/// Puts the Type-1 record and a Type-2 record of `details` ahead of `records`, as the oldest version that
/// has their fields: more programs read that.
Transaction enclose(const Envelope& envelope, std::vector<Field> details, std::vector<Record> records);

} // namespace whorl::ansi_nist
