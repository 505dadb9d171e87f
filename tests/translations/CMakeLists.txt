whorl_tests(translations whorl_translations)
add_dependencies(test_translations whorl whorl-cli)
list(JOIN lupdate_sources " " lupdate_arguments)
target_compile_definitions(test_translations PRIVATE
    WHORL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WHORL_LUPDATE="${Qt_lupdate}" WHORL_LUPDATE_SOURCES="${lupdate_arguments}"
    WHORL_WINDOW="$<TARGET_FILE:whorl>" WHORL_CLI="$<TARGET_FILE:whorl-cli>")
