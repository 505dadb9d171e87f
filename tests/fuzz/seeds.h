#pragma once

#include "engine/formats/io/file.h"

#include <QDir>

namespace whorl::test {

/// For LLVMFuzzerInitialize: puts generated seeds into the corpus folder that the command line names.
inline int writeSeeds(std::span<char*> arguments, const std::vector<Bytes>& seeds) {
    for (const char* argument : arguments.subspan(1)) {
        const QDir corpus(QString::fromLocal8Bit(argument));
        if (!corpus.exists())
            continue;
        for (std::size_t index = 0; index < seeds.size(); ++index)
            writeFile(corpus.filePath(QString("seed-%1").arg(index)), seeds[index], Overwrite::Yes);
        break;
    }
    return 0;
}

} // namespace whorl::test
