import {
  CF_UNICODETEXT,
  GetClipboardOwner,
  GetClipboardSequenceNumber,
} from "../../../../ffi/generated/user32.ts";
import type { PictureLimit } from "../../../domain/content/picture.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { ClipboardContents } from "../../../domain/ports/clipboard.ts";
import { quote } from "../../../domain/text.ts";
import { existingPath, isAbsolute } from "../../system/files.ts";
import { finishImage } from "../screen/finish.ts";
import {
  fileEntries,
  holdsLoan,
  isConcealed,
  isOnLoan,
  loanEntries,
  readFiles,
  readImageFile,
  readText,
  textEntry,
  withCrLf,
} from "./formats.ts";
import { type FormatData, OpenClipboard } from "./open_clipboard.ts";
import { snapshot } from "./snapshot.ts";

/** The clipboard's contents as they were at one sequence number. */
export interface Saved {
  readonly entries: readonly FormatData[];
  readonly sequence: number;
}

/** Text of ours on the clipboard, and the `entries` that it stands in for. */
export interface LoanRecord extends Pick<Saved, "entries"> {
  readonly id: number;
  readonly text: string;
}

/** Holds the clipboard open for no longer than `use` takes. */
function opened<T>(use: (clipboard: OpenClipboard) => T): T {
  using clipboard = new OpenClipboard();
  return use(clipboard);
}

function resolveFile(path: string): string {
  if (!isAbsolute(path)) {
    throw new DeskError("invalid", `${quote(path)} is not a full path. Start it with a drive.`);
  }
  const found = existingPath(path);
  if (found === undefined) {
    throw new DeskError("not_found", `There is no file ${quote(path)}. Check the path.`);
  }
  return found;
}

/** What a reader does for the clipboard. Both reading and emptying it wait on the program that filled it. */
export const clipboardHandlers = {
  readClipboard({ limit }: { limit?: PictureLimit }): ClipboardContents {
    const found = opened((clipboard) =>
      isConcealed(clipboard)
        ? undefined
        : { text: readText(clipboard), files: readFiles(clipboard), file: readImageFile(clipboard) }
    );
    if (!found) return { concealed: true };
    return {
      text: found.text,
      files: found.files,
      image: found.file && finishImage({ file: found.file, limit }),
    };
  },

  readPrivateText(): string | undefined {
    return opened((clipboard) => isConcealed(clipboard) ? readText(clipboard) ?? "" : undefined);
  },

  writeClipboard(contents: { text: string } | { files: readonly string[] }): void {
    const entries = "text" in contents
      ? [textEntry(contents.text)]
      : fileEntries(contents.files.map(resolveFile));
    opened((clipboard) => clipboard.replace(entries));
  },

  saveClipboard(): Saved | undefined {
    using clipboard = new OpenClipboard();
    // A slow program has yet to read an earlier paste, and would get the new text in its place.
    if (isOnLoan() && GetClipboardOwner()) return undefined;
    const entries = snapshot(clipboard);
    return entries && { entries, sequence: GetClipboardSequenceNumber() };
  },

  /**
   * Has `owner` promise the text of a loan, and returns whether it now does. It does not if the contents have changed
   * since `sequence` or, with none, are not that loan already.
   */
  lendClipboard({ owner, id, sequence }: { owner: number; id: number; sequence?: number }): boolean {
    using clipboard = new OpenClipboard(owner);
    if (sequence === undefined ? !holdsLoan(clipboard, id) : GetClipboardSequenceNumber() !== sequence) {
      return false;
    }
    clipboard.replace(loanEntries(id));
    clipboard.promise(CF_UNICODETEXT);
    return true;
  },

  /** Puts the person's contents back if the clipboard still holds the loan. */
  restoreClipboard({ entries, id, text }: LoanRecord): void {
    using clipboard = new OpenClipboard();
    // Remote desktops and virtual machines put the same contents there again, and may leave formats out.
    const unchanged = holdsLoan(clipboard, id) ||
      (!isOnLoan() && isConcealed(clipboard) && readText(clipboard) === withCrLf(text));
    if (unchanged) clipboard.replace(entries);
  },
};
