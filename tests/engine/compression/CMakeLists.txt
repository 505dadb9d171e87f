whorl_tests(compression whorl_formats whorl_synthesis PkgConfig::Highway)
target_compile_definitions(test_compression PRIVATE WHORL_GOLDEN_FILES="${CMAKE_CURRENT_SOURCE_DIR}/golden")
