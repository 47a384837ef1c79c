add_library(saving_support STATIC saver.c)
target_link_libraries(saving_support PUBLIC test_rig)
kingsbreach_tests(saving_support)

add_custom_command(OUTPUT de_DE/LC_NUMERIC COMMAND localedef -i de_DE -f ISO-8859-1 ./de_DE)
target_sources(saving_locale_test PRIVATE de_DE/LC_NUMERIC)
target_compile_definitions(saving_locale_test PRIVATE
    LOCALES="${CMAKE_CURRENT_BINARY_DIR}" DATA_DIR="${CMAKE_BINARY_DIR}/data")

# ASan needs more than the memory cap, and sees a leak in what the C library makes of LOCPATH.
add_test(NAME saving.limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits $<TARGET_FILE:kingsbreach>)
set_tests_properties(saving.locale saving.limits saving.memory saving.kill
    PROPERTIES LABELS release-only)
set_tests_properties(saving.disk PROPERTIES SKIP_RETURN_CODE 77)
