# Each whorl_<language>.ts here is compiled into the window. To start a language, add its file:
#   /usr/lib/qt6/bin/lupdate app engine widgets -I . -ts translations/whorl_de.ts
# and after changing any text, bring them all up to date:
#   cmake --build build --target update_translations
file(GLOB catalogues CONFIGURE_DEPENDS whorl_*.ts)
if(NOT catalogues)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_custom_target(update_translations
    COMMAND Qt6::lupdate app engine widgets -I . -locations none -no-obsolete -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

qt_add_translation(compiled ${catalogues})
add_library(whorl_translations OBJECT ${compiled})
set_target_properties(whorl_translations PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(whorl_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(whorl PRIVATE whorl_translations)
