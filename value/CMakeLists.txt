ricochet_library(value . constraints)
target_link_libraries(ricochet_value PUBLIC ricochet_base nlohmann_json::nlohmann_json)
