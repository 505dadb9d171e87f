#pragma once

#include "engine/core/bytes.h"

/// Links a file of resources/models into the program, from name##Start to name##End. For the global namespace
/// of a source file that whorl_links_models() was called on.
#define WHORL_LINK_FILE(name, file)                                                                          \
    asm(".pushsection .rodata\n" #name "Start: .incbin \"" WHORL_MODELS "/" file "\"\n" #name                \
        "End:\n.popsection");                                                                                \
    extern "C" [[gnu::visibility("hidden")]] const std::uint8_t name##Start[], name##End[]
