whorl_tests(examination whorl_workflows)
target_compile_definitions(test_examination PRIVATE WHORL_RELEASED_CASES="${PROJECT_SOURCE_DIR}/tests/engine/workflows")
