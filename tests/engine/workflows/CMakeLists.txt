whorl_tests(workflows whorl_workflows PkgConfig::ImageCodecs)
target_compile_definitions(test_workflows PRIVATE WHORL_RELEASED_CASES="${CMAKE_CURRENT_SOURCE_DIR}")
