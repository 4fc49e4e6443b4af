/** The parts of an Office Open XML package (ECMA-376, part 2): XML files in a ZIP file, which refer to each other. */
import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { DeskError } from "../../../../domain/errors.ts";
import { fileFault, requireSize } from "../sheet.ts";

/** An element's attributes, by their names without a prefix. */
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Hears a part's elements, by their names without a prefix. `text` is what a leaf holds. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
}

/** A reference to another part. `type` is the last word of its address, which the strict format shares. */
export interface Relationship {
  readonly id: string;
  readonly type: string;
  readonly part: string;
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** A package, of which only the parts that are asked for get unpacked. */
export class Package {
  readonly #path: string;
  readonly #bytes: Uint8Array;
  readonly #unpacked = new Map<string, number>();

  constructor(path: string, bytes: Uint8Array) {
    this.#path = path;
    this.#bytes = bytes;
  }

  /** Goes through a part's XML, if there is such a part. */
  visit(part: string, { open, close }: Visitor): void {
    const parser = new SaxesParser({ position: false });
    let text = "";
    parser.on("opentag", ({ name, attributes }) => {
      text = "";
      const local: Record<string, string> = {};
      for (const [key, value] of Object.entries(attributes)) local[localName(key)] = value;
      open?.(localName(name), local);
    });
    parser.on("text", (more) => text += more);
    parser.on("cdata", (more) => text += more);
    parser.on("closetag", ({ name }) => close?.(localName(name), text));
    try {
      const bytes = this.#unpack(part);
      if (bytes) parser.write(new TextDecoder("utf-8", { fatal: true }).decode(bytes)).close();
    } catch (thrown) {
      throw thrown instanceof DeskError ? thrown : this.damaged();
    }
  }

  /** The parts to which a part refers. The package itself is the part "". */
  relationships(part: string): Relationship[] {
    const found: Relationship[] = [];
    this.visit(part.replace(/[^/]*$/, "_rels/$&.rels"), {
      open(name, { Id: id = "", Type: type = "", Target: target = "" }) {
        const address = name === "Relationship" && URL.parse(target, `file:///${part}`);
        if (!address) return;
        found.push({ id, type: type.replace(/.*\//, ""), part: decodeURI(address.pathname).slice(1) });
      },
    });
    return found;
  }

  /** The fault of a package that cannot be read. */
  damaged(): DeskError {
    return fileFault(
      this.#path,
      "This workbook is damaged or incomplete. Open it in Excel, and save it again.",
    );
  }

  /** A part is unpacked into as much room as it declares, so one that lies about its size is cut short. */
  #unpack(part: string): Uint8Array | undefined {
    const files = unzipSync(this.#bytes, {
      filter: ({ name, originalSize }) => {
        if (name.replaceAll("\\", "/").toLowerCase() !== part.toLowerCase()) return false;
        this.#unpacked.set(name, originalSize);
        requireSize(this.#path, this.#unpacked.values().reduce((sum, size) => sum + size), {
          unpacked: true,
        });
        return true;
      },
    });
    return Object.values(files)[0];
  }
}
