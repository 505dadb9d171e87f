#pragma once

#include "engine/core/geometry.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/io/failure.h"

#include <QCoreApplication>

namespace whorl::ansi_nist {

/// What the readers of a Type-9 record's blocks have in common.
class FieldReading {
    Q_DECLARE_TR_FUNCTIONS(FieldReading)
protected:
    explicit FieldReading(const Record& record) : record_(record) {}

    static int number(const QString& text) {
        bool valid = false;
        const int value = text.toInt(&valid);
        if (!valid || value < -99'999 || value > 99'999)
            fail(tr("\"%1\" stands where a number should.").arg(text.left(20)));
        return value;
    }

    static Point pair(const QString& x, const QString& y) {
        return {static_cast<float>(number(x)), static_cast<float>(number(y))};
    }

    /// Skips the empty ones, and names field and subfield in any Error.
    template <class Read>
    void forEachSubfield(int field, Read read) {
        int index = 0;
        for (const QStringList& items : record_.subfields(field)) {
            ++index;
            if (!items.join(QString()).isEmpty())
                naming(tr("field %1, subfield %2").arg(fieldTag(9, field)).arg(index), [&] { read(items); });
        }
    }

    const Record& record_;
};

} // namespace whorl::ansi_nist
