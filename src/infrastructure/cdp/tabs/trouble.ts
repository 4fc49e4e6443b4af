import type { Trouble } from "../../../domain/ports/web.ts";
import type { Session } from "../connect/connection.ts";
import { WORLD } from "../connect/world.ts";

/** How many errors are kept, and how many requests are followed at once. */
const MOST_ERRORS = 20;
const MOST_REQUESTS = 200;
const REQUESTS = /^(Fetch|XHR|Document)$/;
const BINDING = "deskhandRefusal";

/**
 * Tells of a form that the browser would not send. Scripts fire `invalid` too, whenever they ask about a field. The
 * event is the browser's own if no script is under it, so that a microtask runs before it ends. A script that has the
 * message shown moves the focus to the field.
 */
const WATCH_FORMS = `{
  let fields = [];
  const tell = (field) => {
    const name = field.ariaLabel || field.labels?.[0]?.innerText.split("\\n")[0] || field.placeholder || field.name;
    ${BINDING}(JSON.stringify({ name: name.trim(), text: field.validationMessage }));
  };
  addEventListener("invalid", (event) => {
    const field = event.target;
    if (fields.push(field) > 1 || !event.isTrusted) return;
    setTimeout(() => fields = []);
    queueMicrotask(() => event.eventPhase !== Event.NONE && tell(field));
  }, true);
  addEventListener("focusin", ({ target }) => fields.includes(target) && tell(target), true);
}`;

/** An address without its query, which can hold a token. */
function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//");
}

/** What has gone wrong in a tab that its rows do not show: errors of scripts, failed requests and refused forms. */
export class TroubleLog {
  #errors: { at: number; kind: "script" | "request"; text: string }[] = [];
  #refusal?: { at: number; name: string; text: string };
  readonly #requests = new Map<string, { at: number; called: string }>();
  readonly #watched = new WeakSet<Session>();

  /** Starts to listen to one of the tab's processes, unless it does already. */
  watch(session: Session): void {
    if (this.#watched.has(session)) return;
    this.#watched.add(session);
    // The browser first repeats all that was logged before.
    const enabled = Promise.withResolvers<void>();
    let isLive = false;
    enabled.promise.then(() => isLive = true);
    const logged = (text: string): void => {
      if (isLive) this.#add(performance.now(), "script", text.replace(/\n\s+at .*/s, ""));
    };
    session.on("Runtime.exceptionThrown", ({ exceptionDetails: { exception, text } }) => {
      logged(exception?.description ?? String(exception?.value ?? text));
    });
    session.on("Runtime.consoleAPICalled", ({ type, args }) => {
      if (type === "error") logged(args.map(({ value, description }) => value ?? description).join(" "));
    });
    session.on("Runtime.bindingCalled", ({ name, payload }) => {
      if (name === BINDING) this.#refusal = { ...JSON.parse(payload), at: performance.now() };
    });
    session.on("Network.requestWillBeSent", ({ requestId, type = "", request: { method, url } }) => {
      if (!REQUESTS.test(type)) return;
      this.#requests.set(requestId, { at: performance.now(), called: `${method} ${withoutQuery(url)}` });
      for (const old of [...this.#requests.keys()].slice(0, -MOST_REQUESTS)) this.#requests.delete(old);
    });
    session.on("Network.responseReceived", ({ requestId, response: { status } }) => {
      this.#answered(requestId, status >= 400 ? `status ${status}` : undefined);
    });
    session.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => {
      this.#answered(requestId, canceled ? undefined : errorText);
    });
    session.send("Runtime.enable").then(enabled.resolve, () => {});
    session.tell("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 });
    session.tell("Runtime.addBinding", { name: BINDING, executionContextName: WORLD });
    session.tell("Page.addScriptToEvaluateOnNewDocument", {
      source: WATCH_FORMS,
      worldName: WORLD,
      runImmediately: true,
    });
  }

  /** What began at or after that moment. */
  since(start: number): Trouble {
    const { at = 0, name = "", text = "" } = this.#refusal ?? {};
    const errors = this.#errors.filter(({ at }) => at >= start).map(({ kind, text }) => ({ kind, text }));
    return { errors, ...at >= start && { refusal: { name, text } } };
  }

  #answered(requestId: string, failure: string | undefined): void {
    const request = this.#requests.get(requestId);
    this.#requests.delete(requestId);
    if (request && failure) this.#add(request.at, "request", `${request.called}: ${failure}`);
  }

  #add(at: number, kind: "script" | "request", text: string): void {
    this.#errors = [...this.#errors, { at, kind, text }].slice(-MOST_ERRORS);
  }
}
