#pragma once

#include <gtest/gtest.h>

#include "platform/process/confinement.h"

namespace ludex::test {

/// For tests that need a sandbox, which many containers forbid.
class Sandbox : public testing::Test {
  void SetUp() override {
    if (const Status works = check_sandbox(); !works) GTEST_SKIP() << works.error().message;
  }
};

}  // namespace ludex::test
