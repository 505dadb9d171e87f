#pragma once

#include <QDateTime>

namespace whorl {

/// A case's times are shown as they are recorded: in UTC, to the second.
inline QString utcText(const QDateTime& time) {
    return time.toUTC().toString(u"yyyy-MM-dd HH:mm:ss");
}

} // namespace whorl
