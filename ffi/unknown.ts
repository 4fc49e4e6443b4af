import { dispatched } from "./dispatch.ts";
import { check } from "./errors.ts";
import { type Guid, guidBytes } from "./guid.ts";
import type { Address } from "./memory.ts";
import { parseSignature } from "./signature.ts";

/** A generated interface class. Constructing one takes over a reference that the caller owns. */
export interface ComClass<T extends IUnknown> {
  readonly iid: Guid;
  new (address: Address): T;
}

interface Method {
  readonly signature: string;
  readonly native: { call(...args: unknown[]): number };
}

const E_NOINTERFACE = 0x80004002;
const POINTER_SIZE = 8;

/** Making a function pointer costs far more than calling it, so they are kept by vtable and slot. */
const vtables = new Map<bigint, (Method | undefined)[]>();

/** One owned reference to a COM object, released by `using`. */
export class IUnknown implements Disposable {
  static readonly iid: Guid = "00000000-0000-0000-c000-000000000046";

  #pointer: Deno.PointerValue;
  readonly #vtable: bigint;
  readonly #methods: (Method | undefined)[];

  constructor(address: Address) {
    this.#pointer = Deno.UnsafePointer.create(BigInt(address));
    this.#vtable = new Deno.UnsafePointerView(this.pointer).getBigUint64();
    const known = vtables.get(this.#vtable);
    this.#methods = known ?? [];
    if (!known) vtables.set(this.#vtable, this.#methods);
  }

  /** The interface pointer, borrowed. Throws once the reference has been released. */
  get pointer(): Deno.PointerObject {
    if (!this.#pointer) throw new ReferenceError(`This ${this.constructor.name} has been released.`);
    return this.#pointer;
  }

  /** A new reference to another of the object's interfaces, or null if it has no such interface. */
  QueryInterface<T extends IUnknown>(type: ComClass<T>): T | null {
    const found = new BigUint64Array(1);
    const status = this.method(0, "u32(buffer,buffer)").call(this.pointer, guidBytes(type.iid), found);
    if (status === E_NOINTERFACE) return null;
    check("IUnknown.QueryInterface", status);
    return found[0] ? new type(Number(found[0])) : null;
  }

  /** Whether both are interfaces of one object. */
  isSameObject(other: IUnknown): boolean {
    using own = this.QueryInterface(IUnknown);
    using theirs = other.QueryInterface(IUnknown);
    return !!own && !!theirs && Deno.UnsafePointer.equals(own.pointer, theirs.pointer);
  }

  /** A second reference, to be released separately. */
  retain(): this {
    this.method(1, "u32()").call(this.pointer);
    return new (this.constructor as ComClass<this>)(Number(Deno.UnsafePointer.value(this.pointer)));
  }

  [Symbol.dispose](): void {
    const pointer = this.#pointer;
    this.#pointer = null;
    if (pointer) this.method(2, "u32()").call(pointer);
  }

  /** The function in a vtable slot. The signature leaves out the object, which is the first argument. */
  protected method(slot: number, signature: string): Method["native"] {
    const known = this.#methods[slot];
    // Proxies of different interfaces can share a vtable, so the slot alone does not settle the signature.
    if (known?.signature === signature) return known.native;
    const native = dispatched(slot, signature) ?? this.#functionIn(slot, signature);
    this.#methods[slot] = { signature, native };
    return native;
  }

  #functionIn(slot: number, signature: string): Method["native"] {
    const table = new Deno.UnsafePointerView(Deno.UnsafePointer.create(this.#vtable) as Deno.PointerObject);
    const { parameters, result } = parseSignature(signature);
    return new Deno.UnsafeFnPointer(table.getPointer(slot * POINTER_SIZE) as never, {
      parameters: ["pointer", ...parameters],
      result,
    }) as unknown as Method["native"];
  }
}
