add_library(fault_trip MODULE trip.cpp)
# It is loaded ahead of any sanitizer.
target_compile_options(fault_trip PRIVATE -fno-sanitize=all)
target_link_options(fault_trip PRIVATE -fno-sanitize=all)
target_include_directories(fault_trip PRIVATE ${PROJECT_SOURCE_DIR})

add_executable(fault_marker marker.cpp)
set_target_properties(fault_marker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(fault_marker PRIVATE whorl_workflows)

add_subdirectory(trials)
