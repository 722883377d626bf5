#include "text/json_input.h"

#include <malloc.h>

#include "support/judging.h"

namespace ludex::test {
namespace {

/// Reads {"n": 0 to 9}, with anything under "x".
std::string fault(std::string_view bytes) {
  const Status status = read_json(bytes, [](const JsonValue& root) {
    root.allow_keys({"n", "x"});
    static_cast<void>(root.at("n").integer(0, 9));
  });
  if (status) return "none";
  return std::to_string(status.error().line) + ':' + std::to_string(status.error().column) + ": " +
         status.error().message;
}

TEST(JsonInput, ReadsFilesAsEditorsSaveThem) {
  EXPECT_EQ(fault("\xef\xbb\xbf{\"n\": 1.0}\r\n"), "none");
  EXPECT_EQ(fault(to_utf16(u"\uFEFF{\"n\": 1}", false)), "none");
  EXPECT_EQ(fault("// note\n{\"n\": /* one */ 1}"), "none");
}

TEST(JsonInput, NamesThePlace) {
  EXPECT_EQ(fault("{\"x\": [1,2],\r\n /* c */ \"n\": 10}"),
            "2:15: expected a whole number from 0 to 9 for 'n'");
  EXPECT_EQ(fault("{\"n\": 1,\r \"n\": 2}"), "2:2: the key 'n' appears twice");
  EXPECT_EQ(fault(R"({"n": 1, "other": 2})"), "1:10: unknown key 'other'; expected n or x");
  EXPECT_EQ(fault("\n{}"), "2:1: the key 'n' is missing");
  EXPECT_THAT(fault(R"({"n": 1,})"), StartsWith("1:9: not valid JSON: unexpected '}'"));
  EXPECT_THAT(fault(R"({"n": 1e999})"), HasSubstr("number overflow"));
  EXPECT_EQ(fault("{\"x\": \"\xe9\"}"), "1:8: the text is not valid UTF-8 or UTF-16");
  EXPECT_EQ(fault(" \n"), "0:0: the file is empty");
}

TEST(JsonInput, LimitsDepthAndSize) {
  const auto nested = [](std::size_t levels) {
    return R"({"n": 1, "x": )" + repeated("[", levels - 1) + repeated("]", levels - 1) + "}";
  };
  EXPECT_EQ(fault(nested(32)), "none");
  EXPECT_THAT(fault(nested(33)), HasSubstr("limit of 32 levels"));
  EXPECT_THAT(fault(nested(1'000'000)), HasSubstr("limit of 32 levels"));
  EXPECT_THAT(fault(std::string(4 << 20, ' ') + "1"), HasSubstr("limit of 4 MiB"));
}

TEST(JsonInput, TakesMemoryInProportion) {
  const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const std::string zeros = "[" + repeated("0,", most_json_values - 2) + "0]";
  const std::size_t before = in_use();
  EXPECT_TRUE(read_json(zeros, [&](const JsonValue& root) {
    EXPECT_EQ(root.items().size(), most_json_values - 1);
    EXPECT_LT(in_use(), before + (50 << 20));
  }));
  EXPECT_THAT(fault("[" + repeated("0,", 2'000'000) + "0]"), HasSubstr("limit of 1000000 values"));
}

}  // namespace
}  // namespace ludex::test
