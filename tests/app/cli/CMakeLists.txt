whorl_tests(cli whorl_workflows PkgConfig::ImageCodecs)
add_dependencies(test_cli whorl-cli)
target_compile_definitions(test_cli PRIVATE WHORL_CLI="$<TARGET_FILE:whorl-cli>")
