#pragma once

#include "engine/formats/io/file.h"

#include <cstdio>
#include <system_error>

// All that Whorl asks of the operating system beyond Qt and the standard library.
namespace whorl {

/// Returns once the open file's content is on the disk.
std::error_code syncToDisk(int fileHandle);

/// The same for the names in a folder, where its file system can.
void syncFolder(const QString& path);

/// Renames in one step, within one file system.
std::error_code moveFile(const QString& from, const QString& to, Overwrite overwrite);

/// The account that runs this process, from the system and not from the environment.
QString systemAccount();

/// The processor time that the calling thread has used.
double threadSeconds();

bool isTerminal(std::FILE* stream);

} // namespace whorl
