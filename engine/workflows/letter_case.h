#pragma once

#include <QString>

namespace whorl {

/// A label as it stands within a sentence. Only the first letter is lowered: German nouns keep their capital.
inline QString midSentence(const QString& label) {
    return label.left(1).toLower() + label.mid(1);
}

} // namespace whorl
