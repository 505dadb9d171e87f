whorl_library(documents PUBLIC whorl_formats Qt6::Gui PRIVATE PkgConfig::ImageCodecs)
# qpdf 11 warns unless it is told that its old pointer class is not used.
set_source_files_properties(packed_images.cpp PROPERTIES
    COMPILE_DEFINITIONS POINTERHOLDER_TRANSITION=4 SKIP_UNITY_BUILD_INCLUSION ON)
