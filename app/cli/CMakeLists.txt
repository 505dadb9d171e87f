find_package(CLI11 REQUIRED)
add_executable(whorl-cli)
whorl_folder_sources(whorl-cli)
target_link_libraries(whorl-cli PRIVATE whorl_translations whorl_workflows CLI11::CLI11)
target_compile_definitions(whorl-cli PRIVATE WHORL_VERSION="${PROJECT_VERSION}")
# The one file that includes CLI11, which is slow to compile.
set_source_files_properties(framework/options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
