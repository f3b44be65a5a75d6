add_library(chainfall_store STATIC
    shared_settings.cpp
    stored_file.cpp)

set_target_properties(chainfall_store PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
add_dependencies(generated_sources chainfall_store_autogen)
target_link_libraries(chainfall_store PUBLIC chainfall_formats chainfall_options)
