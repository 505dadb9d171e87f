# All but main() is a library, which the window's tests link too.
add_library(whorl_gui STATIC)
whorl_folder_sources(whorl_gui EXCLUDE "^main\\.cpp$")
target_link_libraries(whorl_gui PUBLIC whorl_translations whorl_widgets whorl_workflows)
set_target_properties(whorl_gui PROPERTIES AUTOMOC ON)

add_executable(whorl main.cpp)
target_link_libraries(whorl PRIVATE whorl_gui)
target_compile_definitions(whorl PRIVATE WHORL_VERSION="${PROJECT_VERSION}")

# The manual is inside the program. Its pictures are slow to compile, so they are kept apart from the pages, and
# without their dates (format 1), so that the compiler cache knows them.
file(GLOB pages CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/resources/models/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(whorl_gui manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(whorl_gui manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures}
    OPTIONS --format-version 1 --no-compress)
