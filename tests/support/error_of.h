#pragma once

#include "engine/core/error.h"

#include <QString>

namespace whorl::test {

/// The message of the Error that `work` throws; empty if it throws none.
template <class Work>
QString errorOf(Work&& work) {
    try {
        work();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace whorl::test
