#pragma once

#include <QTest>

/// Checks that a message holds some words, and shows it if not.
#define WHORL_VERIFY_SAYS(message, words)                                                                    \
    do {                                                                                                     \
        const QString& saidText = (message);                                                                 \
        QVERIFY2(saidText.contains(QString(words)), qPrintable("the message is: " + saidText));              \
    } while (false)
