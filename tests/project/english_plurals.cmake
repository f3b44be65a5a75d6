# A text with %n that has no English forms would be shown as "2 move(s)".
configure_file(${ROOT}/translations/chainfall_en.ts updated_en.ts COPYONLY)
execute_process(
    COMMAND ${LUPDATE} -silent -pluralonly -no-obsolete -locations none -I ${ROOT} -I ${ROOT}/shared
        ${ROOT}/shared ${ROOT}/game ${ROOT}/editor -ts updated_en.ts
    COMMAND_ERROR_IS_FATAL ANY)
file(READ updated_en.ts updated)
if(updated MATCHES "<source>([^<]*)</source>[ \n]*<translation type=\"unfinished\"")
    message(FATAL_ERROR "\"${CMAKE_MATCH_1}\" has no English plural. Fill in "
        "${CMAKE_CURRENT_BINARY_DIR}/updated_en.ts, and copy it to translations/chainfall_en.ts.")
endif()
