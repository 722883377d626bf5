add_executable(connect_four main.cpp)
target_link_libraries(connect_four PRIVATE ludex_cli)
