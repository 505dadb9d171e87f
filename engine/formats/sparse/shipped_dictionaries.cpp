#include "engine/formats/sparse/shipped_dictionaries.h"

#include "engine/core/linked_file.h"

WHORL_LINK_FILE(sparseDictionary, "sparse.whorldict");
WHORL_LINK_FILE(classicDictionary, "sparse-classic.whorldict");

whorl::ByteView whorl::shippedSparseFile() {
    return {sparseDictionaryStart, sparseDictionaryEnd};
}

whorl::ByteView whorl::shippedClassicFile() {
    return {classicDictionaryStart, classicDictionaryEnd};
}
