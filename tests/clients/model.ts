/** A scripted stand-in for a model, on loopback. It asks for its calls in order, and then says that it is done. */

/** A tool as a client offers it to a model. */
export interface Offer {
  name: string;
  parameters: { properties?: Record<string, unknown> };
}

interface Call {
  name: string;
  args: Record<string, unknown>;
}

/** One maker's API: what a request holds, and the events that answer it with a call or with words. */
export interface Dialect {
  read(request): { offers: Offer[]; results: string[] };
  answer(call?: Call): unknown[];
}

/** The Gemini API's `streamGenerateContent`. */
export const GEMINI: Dialect = {
  read: ({ tools = [], contents = [] }) => ({
    offers: tools.flatMap((tool) => tool.functionDeclarations ?? [])
      .map(({ name, parametersJsonSchema }) => ({ name, parameters: parametersJsonSchema })),
    results: contents.flatMap(({ parts }) => parts).filter((part) => part.functionResponse).map((part) =>
      JSON.stringify(part)
    ),
  }),
  answer: (call) => [{
    candidates: [{
      content: { role: "model", parts: [call ? { functionCall: call } : { text: "Done." }] },
      finishReason: "STOP",
    }],
  }],
};

/** OpenAI's chat completions, streamed. */
export const OPENAI: Dialect = {
  read: ({ tools = [], messages = [] }) => ({
    offers: tools.map((tool) => tool.function),
    results: messages.filter(({ role }) => role === "tool").map(({ content }) => JSON.stringify(content)),
  }),
  answer(call) {
    const asked = call && { name: call.name, arguments: JSON.stringify(call.args) };
    const delta = asked
      ? { tool_calls: [{ index: 0, id: crypto.randomUUID(), type: "function", function: asked }] }
      : { content: "Done." };
    return [{
      choices: [{
        index: 0,
        delta: { role: "assistant", ...delta },
        finish_reason: asked ? "tool_calls" : "stop",
      }],
    }];
  },
};

/** A running stand-in, and what it has been sent. */
export interface Model extends AsyncDisposable {
  url: string;
  offers: Offer[];
  /** The calls' results, as the client passed them on. */
  results: string[];
}

/** Starts a stand-in that makes the next of these calls whenever it is offered the tool. */
export function startModel(dialect: Dialect, calls: Call[]): Model {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { offers, results } = dialect.read(await request.json());
    const call = calls[results.length];
    const due = offers.some(({ name }) => name === call?.name);
    if (due) model.offers = offers;
    if (results.length > model.results.length) model.results = results;
    const events = dialect.answer(due ? call : undefined).map((event) =>
      `data: ${JSON.stringify(event)}\n\n`
    );
    return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
  });
  const model: Model = {
    url: `http://127.0.0.1:${server.addr.port}`,
    offers: [],
    results: [],
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  return model;
}
