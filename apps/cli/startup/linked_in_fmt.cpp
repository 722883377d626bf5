// {fmt}'s shared library would load the shared C++ runtime, and its header-only mode doubles the
// time of a build. So its compiled part is built here, once. Whatever this lacks, as with another
// version, the linker takes from the shared library after all.
#include <fmt/format-inl.h>

#if FMT_VERSION / 10000 == 9
template fmt::detail::locale_ref::locale_ref(const std::locale&);
template std::locale fmt::detail::locale_ref::get<std::locale>() const;
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl(locale_ref);
template char fmt::detail::decimal_point_impl(locale_ref);
template fmt::detail::dragonbox::decimal_fp<float> fmt::detail::dragonbox::to_decimal(
    float) noexcept;
template fmt::detail::dragonbox::decimal_fp<double> fmt::detail::dragonbox::to_decimal(
    double) noexcept;
template void fmt::detail::vformat_to(buffer<char>&, string_view, format_args, locale_ref);
#endif
