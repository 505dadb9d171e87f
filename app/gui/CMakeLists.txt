# All but main() is a library, which the window's tests link too.
add_library(whorl_gui STATIC)
whorl_folder_sources(whorl_gui EXCLUDE "^main\\.cpp$")
target_link_libraries(whorl_gui PUBLIC whorl_translations whorl_widgets whorl_workflows)
set_target_properties(whorl_gui PROPERTIES AUTOMOC ON)

add_executable(whorl main.cpp)
target_link_libraries(whorl PRIVATE whorl_gui)
target_compile_definitions(whorl PRIVATE WHORL_VERSION="${PROJECT_VERSION}")
