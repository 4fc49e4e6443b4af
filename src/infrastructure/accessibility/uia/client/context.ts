import { type IUnknown, required } from "../../../../../ffi/com.ts";
import type { IUIAutomationElement, IUIAutomationElementArray } from "../../../../../ffi/generated/uia.ts";
import type { PatternClass } from "../../../../../ffi/pattern_source.ts";
import { type CacheRequest, type Client, client } from "./client.ts";
import { decode, type NativeElement } from "./decode.ts";
import { scrollOfBars } from "../../core/scroll_bars.ts";
import { correct } from "./corrections.ts";
import { leaveToMsaa } from "./old_forms.ts";
import { countedFromA1 } from "./spreadsheet.ts";
import { hasQuirk } from "../quirks.ts";
import { allowSilence, clock, noteAnswer } from "../../../system/readers/progress.ts";

/** Milliseconds that one request may take at least and at most. */
const SHORTEST_WAIT = 300;
const LONGEST_WAIT = 2_200;

/** Milliseconds for each element of a large request. The most that has been published for Windows is 5.5. */
const ELEMENT_TIME = 8;

/** Which way to step from an element. */
export type Direction = "FirstChild" | "LastChild" | "NextSibling" | "PreviousSibling" | "Parent";

/** One call's use of UI Automation: it keeps the time, and releases every object that was read when it ends. */
export class UiaContext implements Disposable {
  readonly client: Client = client();
  /** The top-level window that the call is about. */
  readonly window: number;
  /** Whether nothing may be scrolled in order to answer. */
  readonly readOnly: boolean;
  readonly #left: () => number;
  readonly #owned = new DisposableStack();
  #count = 0;
  #most = LONGEST_WAIT;

  constructor(window: number, milliseconds: number, { readOnly = false }: { readOnly?: boolean } = {}) {
    this.window = window;
    this.readOnly = readOnly;
    this.#left = clock(milliseconds);
    this.limitWait();
  }

  /** How many elements have been read. */
  get count(): number {
    return this.#count;
  }

  /** Whether it is time to stop asking and answer with what there is. */
  get late(): boolean {
    // Releasing what was read takes time too.
    return this.#left() < SHORTEST_WAIT + this.#count / 10;
  }

  /** Makes the next requests give up by the deadline, or sooner. */
  limitWait(most: number = LONGEST_WAIT): void {
    this.#most = most;
    this.#setTimeouts(Math.min(most, this.#left()));
  }

  /** Makes a request for about `count` elements, which shows no progress until it ends, and gives it time for them all. */
  requestMany<T>(count: number, request: () => T): T {
    if (count * ELEMENT_TIME <= LONGEST_WAIT) return request();
    this.#setTimeouts(Math.max(this.#left(), allowSilence(count * ELEMENT_TIME)));
    try {
      const answer = request();
      noteAnswer();
      return answer;
    } finally {
      this.limitWait(this.#most);
    }
  }

  /** Keeps an object until the call ends. */
  own<T extends IUnknown | null>(object: T): T {
    return this.#owned.use(object);
  }

  /** Takes over an element that `request` has just filled. */
  adopt(
    native: IUIAutomationElement,
    request: CacheRequest = this.client.element,
    parent?: NativeElement,
  ): NativeElement {
    this.#count++;
    noteAnswer();
    const node = decode(this.own(native), request, parent);
    leaveToMsaa(this, node);
    if (hasQuirk(node, "scrollBarWindows") && node.element.handle) {
      node.element.scroll ??= scrollOfBars(node.element.handle);
    }
    correct(node);
    return hasQuirk(node, "headersAreCells") ? countedFromA1(this, node) : node;
  }

  /** Reads an element afresh. */
  read(native: IUIAutomationElement, request: CacheRequest = this.client.element): NativeElement {
    return this.adopt(required(native.BuildUpdatedCache(request.native)), request);
  }

  /** The window's own element. */
  root(): NativeElement {
    return this.adopt(
      required(this.client.automation.ElementFromHandleBuildCache(this.window, this.client.element.native)),
    );
  }

  /** The neighbour in the control view. */
  step(
    from: NativeElement,
    direction: Direction,
    request: CacheRequest = this.client.element,
  ): NativeElement | undefined {
    const native = this.client.walker[`Get${direction}ElementBuildCache`](from.native, request.native);
    return native ? this.adopt(native, request) : undefined;
  }

  /** The children that came with an element, by the request that brought them. */
  cachedChildren(parent: NativeElement, request: CacheRequest): NativeElement[] {
    return this.members(parent.native.GetCachedChildren()).map((child) => this.adopt(child, request, parent));
  }

  /** The elements of an array, which is released. */
  members(array: IUIAutomationElementArray | null): IUIAutomationElement[] {
    using _ = array;
    return Array.from(
      { length: array?.get_Length() ?? 0 },
      (_, at) => this.own(required(array?.GetElement(at) ?? null)),
    );
  }

  /** One of the element's patterns, if it offers it. */
  pattern<T extends IUnknown>({ native }: Pick<NativeElement, "native">, type: PatternClass<T>): T | null {
    return this.own(native.pattern(type));
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #setTimeouts(milliseconds: number): void {
    const wait = Math.round(Math.max(SHORTEST_WAIT, milliseconds));
    this.client.automation.put_ConnectionTimeout(wait);
    this.client.automation.put_TransactionTimeout(wait);
  }
}
