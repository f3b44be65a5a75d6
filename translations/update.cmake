# Brings the catalogs up to date with the texts of the code and of the bundled packs.
#   LUPDATE   Qt's lupdate
#   ROOT      the source tree
#   CATALOGS  the folder whose chainfall_*.ts files are changed
#   SCRATCH   a folder for temporary files
cmake_minimum_required(VERSION 3.25)

# lupdate reads no JSON, so the packs' texts are written out for it as C++.
set(pack_texts ${SCRATCH}/pack_texts.cpp)

function(add_pack_text object key)
    string(JSON text ERROR_VARIABLE absent GET "${object}" ${key})
    if(NOT absent AND NOT text STREQUAL "")
        string(REGEX REPLACE "[\\\"]" "\\\\\\0" text "${text}")
        string(REPLACE "\n" "\\n" text "${text}")
        file(APPEND ${pack_texts} "QT_TRANSLATE_NOOP(\"Packs\", \"${text}\");\n")
    endif()
endfunction()

function(add_pack path)
    file(READ ${path} pack)
    add_pack_text("${pack}" title)
    add_pack_text("${pack}" description)
    string(JSON count LENGTH "${pack}" levels)
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${last})
        string(JSON level GET "${pack}" levels ${index})
        foreach(key section title hint clue)
            add_pack_text("${level}" ${key})
        endforeach()
    endforeach()
endfunction()

# A warning counts as an error: lupdate may have filed a text under a context that the program never
# asks for, and it would stay English.
function(run_lupdate)
    execute_process(
        COMMAND ${LUPDATE} -silent -no-obsolete -locations none -disable-heuristic similartext
            -I ${ROOT} -I ${ROOT}/shared ${ARGN}
        RESULT_VARIABLE status ERROR_VARIABLE complaints)
    if(complaints OR NOT status EQUAL 0)
        message(FATAL_ERROR "lupdate did not understand everything (status ${status}):\n${complaints}")
    endif()
endfunction()

file(WRITE ${pack_texts} "")
file(GLOB packs ${ROOT}/resources/packs/*.json)
foreach(pack ${packs})
    add_pack(${pack})
endforeach()

set(sources)
foreach(folder shared game editor)
    file(GLOB_RECURSE found ${ROOT}/${folder}/*.h ${ROOT}/${folder}/*.cpp)
    list(APPEND sources ${found})
endforeach()

# English has only the plurals. Without them, a text would be shown as "2 move(s)".
set(english ${CATALOGS}/chainfall_en.ts)
run_lupdate(-pluralonly ${sources} -ts ${english})

# Scripts read the command line's output, so it is always English.
file(GLOB_RECURSE command_line ${ROOT}/editor/cli/*)
list(REMOVE_ITEM sources ${command_line})
file(GLOB others ${CATALOGS}/chainfall_*.ts)
list(REMOVE_ITEM others ${english})
run_lupdate(${sources} ${pack_texts} -ts ${others})
