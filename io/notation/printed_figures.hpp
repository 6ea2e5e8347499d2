// The figures that the old sources print, from data/printed-figures.txt, which is compiled in.
#pragma once

#include "solver/memoir/memoir.hpp"

namespace refait {

// "0.08810", "-0.000026", "622" or "1/13". Throws InputError for anything else.
PrintedNumber read_printed_number(const std::string& text);

// For a classic problem, `section` is the work and `name` a remark, and the number is text alone.
std::optional<PrintedFigure> printed_figure(std::string_view id);

std::vector<PrintedFigure> memoir_figures();

// Poisson's chance of a refait.
inline mpq_class printed_refait_chance() { return printed_figure("refait").value().number.value; }

}  // namespace refait
