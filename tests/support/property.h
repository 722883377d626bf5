#pragma once

#include <gtest/gtest.h>
// RapidCheck's glue needs GoogleTest first.
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>
