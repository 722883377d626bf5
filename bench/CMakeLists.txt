add_executable(evaluation evaluation.cpp)
target_link_libraries(evaluation PRIVATE ludex ludex_private)
