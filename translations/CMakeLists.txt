# Each whorl_<language>.ts here is compiled into both programs. After changing any text, bring them up to date:
#   cmake --build build --target update_translations
whorl_library(translations PUBLIC Qt6::Core)
file(GLOB catalogues CONFIGURE_DEPENDS whorl_*.ts)

# Qt's CMake package for these two would bring Designer and Assistant with it.
foreach(tool lupdate lrelease)
    find_program(Qt_${tool} ${tool} HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
endforeach()

# Without the include path, lupdate would file strings under contexts that the program never looks in.
set(lupdate_sources app engine widgets -I .)
set(lupdate_sources ${lupdate_sources} PARENT_SCOPE)
add_custom_target(update_translations
    COMMAND ${Qt_lupdate} ${lupdate_sources} -locations none -no-obsolete -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output}
        COMMAND ${Qt_lrelease} -silent -nounfinished ${catalogue} -qm ${output}
        DEPENDS ${catalogue}
        VERBATIM)
    list(APPEND compiled ${output})
endforeach()
if(compiled)
    qt_add_resources(whorl_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()
