#include "text/markup.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace ludex::test {
namespace {

TEST(Markup, AUsersTextStaysText) {
  EXPECT_EQ(fill_in("<p title=\"{{name}}\">", {{"name", "<b>\"&{{name}}\x1b\xff"}}),
            R"(<p title="&lt;b&gt;&quot;&amp;{{name}}\x1b\xff">)");
}

TEST(Markup, ListsRepeatAndNullIsFalse) {
  const Json values{{"rows", {0, 1234567, 0.1 + 0.2}}, {"note", nullptr}};
  EXPECT_EQ(fill_in("{{#rows}}{{.}};{{/rows}}{{#note}}!{{/note}}{{note}}", values),
            "0;1234567;0.3;");
}

}  // namespace
}  // namespace ludex::test
