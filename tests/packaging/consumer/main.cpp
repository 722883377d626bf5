#include <ludex/judge.h>
#include <ludex/version.h>

#include <iostream>

int main() {
  std::cerr << "ludex " << ludex::version() << '\n';
  for (const ludex::Finding& finding : ludex::judge("c 3 1 7 2 2 2 1")) {
    if (const auto* verdict = std::get_if<ludex::Verdict>(&finding)) {
      std::cout << verdict->game << ' ' << verdict->text;
    } else if (const auto* diagnostic = std::get_if<ludex::Diagnostic>(&finding)) {
      std::cerr << to_string(*diagnostic);
    }
  }
}
