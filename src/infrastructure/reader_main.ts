import { javaHandlers } from "./accessibility/handlers.ts";
import { pumpMessages } from "./accessibility/java/bridge/connection.ts";
import { keepLoan } from "./desktop/clipboard/loan_keeper.ts";
import { handlers } from "./handlers.ts";
import { serveOnce, servePumpingReader, serveReader } from "./system/readers/serve.ts";

/** Makes this process a reader. */
export function runReader(): Promise<never> {
  // The executable's readers start with all of its permissions, and need only FFI.
  for (const name of ["read", "write", "net", "run", "sys", "env", "import"] as const) {
    Deno.permissions.revokeSync({ name });
  }
  if (Deno.args[1] === "clipboard") serveOnce({ clipboard: keepLoan });
  return Deno.args[1] === "java" ? servePumpingReader(javaHandlers, pumpMessages) : serveReader(handlers);
}
