whorl_folder_sources(sources)
add_executable(whorl-bench-window ${sources} ${PROJECT_SOURCE_DIR}/tests/app/gui/window_driver.cpp)
target_link_libraries(whorl-bench-window PRIVATE whorl_gui Qt6::Test)
