include(${CMAKE_CURRENT_LIST_DIR}/pin.cmake)

# Sets RESULT to a folder that holds the FILES of the typeface: VOLLKORN_FOLDER if that does, else
# one below those where any distribution or user keeps fonts, else that of its pinned source.
function(find_vollkorn result)
    set(VOLLKORN_FOLDER "" CACHE PATH "A folder that holds the Vollkorn fonts")
    string(REPLACE ":" ";" shares "$ENV{XDG_DATA_DIRS}")
    list(APPEND shares /usr/local/share /usr/share $ENV{XDG_DATA_HOME} $ENV{HOME}/.local/share)
    list(TRANSFORM shares APPEND /fonts)
    foreach(place IN ITEMS ${VOLLKORN_FOLDER} ${shares} $ENV{HOME}/.fonts $ENV{HOME}/Library/Fonts)
        file(GLOB_RECURSE firsts ${place}/${ARGV1})
        foreach(first IN LISTS firsts)
            cmake_path(GET first PARENT_PATH folder)
            list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE wanted)
            file(GLOB found ${wanted})
            list(REMOVE_ITEM wanted ${found})
            if(NOT wanted)
                set(${result} ${folder} PARENT_SCOPE)
                return()
            endif()
        endforeach()
    endforeach()

    pin(vollkorn DEBIAN f/fonts-vollkorn/fonts-vollkorn_4.105.orig.tar.gz
        SHA256 800b7aa258e73d4af7913a7451f70ad883edbb0ec54fac52c6ab787d680ce39b)
    set(${result} ${source}/TTF PARENT_SCOPE)
endfunction()
