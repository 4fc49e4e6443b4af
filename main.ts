// Each side is imported only when it is needed, so that a reader never loads the MCP SDK.
if (Deno.args[0] === "__reader") {
  (await import("./src/infrastructure/reader_main.ts")).runReader();
} else if (Deno.args[0] === "__patterns") {
  (await import("./src/infrastructure/doctor/patterns_main.ts")).tryPatterns(Number(Deno.args[1]));
} else {
  const [{ runCommandLine }, { openMachine, ownVariables }] = await Promise.all([
    import("./src/api/cli/main.ts"),
    import("./src/infrastructure/machine.ts"),
  ]);
  const code = await runCommandLine(Deno.args, {
    os: Deno.build.os,
    variables: ownVariables,
    open: (options) => openMachine(import.meta.url, options),
    diagnostics: async () =>
      (await import("./src/infrastructure/doctor/mod.ts")).diagnosticsOf(import.meta.url),
  });
  Deno.exit(code);
}
