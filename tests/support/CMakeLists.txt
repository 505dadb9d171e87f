whorl_library(test_support PUBLIC whorl_core Qt6::Test PRIVATE whorl_processor Qt6::Gui)
target_compile_definitions(whorl_test_support PRIVATE WHORL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(test_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
