#include "app/gui/common/message_text.h"

#include <QRegularExpression>

namespace whorl {

QString withoutFlags(QString message) {
    static const QRegularExpression hint(QStringLiteral(R"( \(--[a-z-]+( \d+)?\))"));
    return message.remove(hint);
}

QString capitalised(const QString& words) {
    return words.left(1).toUpper() + words.mid(1);
}

QString sentence(const QString& words) {
    return words.isEmpty() ? words : capitalised(words) + u'.';
}

QString causeOf(const QString& message, const QString& path) {
    // A file of several prints is named as "path, record 3: cause".
    if (!message.startsWith(path + ": ") && !message.startsWith(path + ", "))
        return withoutFlags(message);
    return capitalised(withoutFlags(message.mid(path.size() + 2)));
}

} // namespace whorl
