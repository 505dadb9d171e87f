whorl_tests(faults whorl_gui)
target_sources(test_faults PRIVATE ../../app/gui/main.cpp ../../app/gui/window_driver.cpp)
add_dependencies(test_faults whorl-cli fault_marker fault_trip)
target_compile_definitions(test_faults PRIVATE
    WHORL_CLI="$<TARGET_FILE:whorl-cli>"
    WHORL_MARKER="$<TARGET_FILE:fault_marker>"
    WHORL_TRIP_LIBRARY="$<TARGET_FILE:fault_trip>"
    WHORL_RELEASED_CASES="${PROJECT_SOURCE_DIR}/tests/engine/workflows")
