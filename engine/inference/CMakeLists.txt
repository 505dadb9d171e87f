whorl_library(inference HOT PUBLIC whorl_core PRIVATE PkgConfig::Highway)

set(models ${PROJECT_SOURCE_DIR}/resources/models)
file(GLOB weights CONFIGURE_DEPENDS ${models}/*.weights)
set_source_files_properties(shipped_models.cpp PROPERTIES
    COMPILE_DEFINITIONS WHORL_MODELS="${models}" OBJECT_DEPENDS "${weights}" SKIP_UNITY_BUILD_INCLUSION ON)
