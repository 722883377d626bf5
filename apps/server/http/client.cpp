#include "server/http/http.h"

#include "platform/embed.h"

LUDEX_EMBED(ludex_page, LUDEX_WEB "/index.html");
LUDEX_EMBED(ludex_script, LUDEX_WEB "/app.js");
LUDEX_EMBED(ludex_style, LUDEX_WEB "/app.css");

namespace ludex::server {

std::array<ClientFile, 3> client_files() {
  return {{{"/", "text/html; charset=utf-8", LUDEX_EMBEDDED(ludex_page)},
           {"/app.js", "text/javascript; charset=utf-8", LUDEX_EMBEDDED(ludex_script)},
           {"/app.css", "text/css; charset=utf-8", LUDEX_EMBEDDED(ludex_style)}}};
}

}  // namespace ludex::server
