whorl_tests(iris_workflows whorl_workflows)
target_compile_definitions(test_iris_workflows PRIVATE WHORL_RELEASED_CASES="${PROJECT_SOURCE_DIR}/tests/engine/workflows")
